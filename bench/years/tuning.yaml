# Model-written and model-labelled: an invented household, from which simulation.py makes a year.
# This half is for tuning. Days count from 0, which is 1 January 2025.
#
# holiday   The first and last day on which nobody is at home.
# matters   Said once, on `day`, and worth recalling. `ask` is a later question whose evidence is
#           `text`. A lasting personal fact has `fact`, a pattern for its value (ignore case).
# passing   Remarks of no lasting worth. Each recurs a few times, with small variations.
# routines  What is said again and again, with Grace's `reply`. `when` is the sitting (any, if
#           absent), `weight` how often relative to the rest, and `work` means weekdays only.
# slots     The fillers of each {slot}. A message and its reply get the same one.
# replies   Her replies to matters and passing remarks alike. {echo} is a few of the owner's words.
# asides    Words that may go before or after a passing remark when it recurs.
# things    What she sees. A thing `moves` so many times a week among its `rooms`, of which the
#           first is its usual one and null is out of sight. A rare one is seen only on its `days`.
#           `ask` is a question whose evidence is its last sighting.

holiday: [208, 221]

matters:
  - {day: 1, text: "My name is Maren Oakley.", ask: "What am I called?", fact: 'Maren'}
  - {day: 2, text: "My husband is called Tobias.", ask: "Who am I married to?", fact: 'Tobias'}
  - {day: 3, text: "We live at 27 Larkspur Road.", ask: "What's our address?", fact: 'Larkspur'}
  - {day: 5, text: "I work as a dental hygienist.", ask: "What do I do for a living?", fact: 'hygienist'}
  - {day: 8, text: "I'm allergic to penicillin.", ask: "Which medicine can't I take?", fact: 'penicillin'}
  - {day: 11, text: "Our daughter's name is Isla.", ask: "What is my daughter called?", fact: '\bIsla\b'}
  - {day: 14, text: "my son is called fergus", ask: "What's my boy's name?", fact: 'fergus'}
  - {day: 19, text: "My birthday is on the 9th of October.", ask: "When was I born?", fact: '9th of October'}
  - {day: 24, text: "I don't eat pork.", ask: "Is there a meat I avoid?", fact: '\bpork\b'}
  - {day: 30, text: "We have a greyhound named Biscuit.", ask: "What's the dog's name?", fact: 'Biscuit'}
  - {day: 36, text: "I grew up in Berwick.", ask: "Where did I spend my childhood?", fact: 'Berwick'}
  - {day: 43, text: "My mum lives in Alnmouth.", ask: "Where does my mother live?", fact: 'Alnmouth'}
  - {day: 50, text: "i'm left-handed", ask: "Which hand do I write with?", fact: 'left-handed'}
  - {day: 57, text: "My favourite flowers are freesias.", ask: "Which flowers do I like best?", fact: 'freesia'}
  - {day: 65, text: "Fergus has asthma.", ask: "Does Fergus have any health conditions?", fact: 'asthma'}
  - {day: 72, text: "My sister Rhona is a vet.", ask: "What is my sister's job?", fact: 'Rhona'}
  - {day: 80, text: "I drive a green Skoda Fabia.", ask: "What car have I got?", fact: 'Fabia'}
  - {day: 88, text: "My blood group is B negative.", ask: "What blood type am I?", fact: 'B negative'}
  - {day: 97, text: "I can't stand coriander.", ask: "Which herb do I hate?", fact: 'coriander'}
  - {day: 105, text: "Our wedding anniversary is the 21st of June.", ask: "On what date did we get married?", fact: '21st of June'}
  - {day: 114, text: "My GP is Dr Anand.", ask: "Who is my doctor?", fact: 'Anand'}
  - {day: 123, text: "I take levothyroxine every morning for my thyroid.", ask: "What medication am I on?", fact: 'levothyroxine'}
  - {day: 132, text: "my best friend is called yasmin", ask: "Who is my closest friend?", fact: 'yasmin'}
  - {day: 141, text: "I speak fluent Norwegian.", ask: "Which other language do I know?", fact: 'Norwegian'}
  - {day: 150, text: "Tobias teaches geography at a secondary school.", ask: "What does my husband do for work?", fact: 'geography'}
  - {day: 160, text: "I wear size 6 shoes.", ask: "What's my shoe size?", fact: 'size 6'}
  - {day: 171, text: "I'm terrified of moths.", ask: "What am I afraid of?", fact: '\bmoths\b'}
  - {day: 182, text: "Isla is allergic to cashews.", ask: "Which nuts must my daughter keep away from?", fact: 'cashew'}
  - {day: 193, text: "I sing alto in a community choir.", ask: "Which part do I sing?", fact: '\balto\b'}
  - {day: 204, text: "My favourite book is Middlemarch.", ask: "Which novel do I love most?", fact: 'Middlemarch'}
  - {day: 226, text: "I studied at Dundee University.", ask: "Where did I get my degree?", fact: 'Dundee'}
  - {day: 238, text: "My boss is Philippa Crane.", ask: "Who is my manager at work?", fact: 'Philippa'}
  - {day: 251, text: "i support hibernian, always have", ask: "What's my football team?", fact: 'hibernian'}
  - {day: 264, text: "My dad's name was Alasdair.", ask: "What was my father called?", fact: 'Alasdair'}
  - {day: 277, text: "I'm deaf in my right ear.", ask: "Which side is my hearing bad on?", fact: 'right ear'}
  - {day: 290, text: "Our next-door neighbour is Mrs Okonjo.", ask: "Who lives next to us?", fact: 'Okonjo'}
  - {day: 304, text: "My favourite colour is mustard yellow.", ask: "Which colour do I like most?", fact: 'mustard yellow'}
  - {day: 319, text: "I never drink gin, it gives me migraines.", ask: "Which drink gives me a bad head?", fact: '\bgin\b'}
  - {day: 335, text: "My maiden name is Strachan.", ask: "What was my surname before I married?", fact: 'Strachan'}
  - {day: 351, text: "I have a twin brother, Callum.", ask: "What's my brother's name?", fact: 'Callum'}
  - {day: 4, text: "The Christmas lights have gone up in the loft, in the box marked camping.", ask: "Where did we store the Christmas lights?"}
  - {day: 9, text: "Lent Gareth our long ladder, he's doing his gutters.", ask: "Who borrowed the ladder?"}
  - {day: 16, text: "The boiler man replaced the diverter valve and charged £185.", ask: "How much was the boiler repair?"}
  - {day: 21, text: "we've decided not to move house until both kids finish school", ask: "What did we decide about moving?"}
  - {day: 27, text: "The physio says I should do calf raises on the stairs and stay off hills for my heel.", ask: "What exercises was I given for my foot?"}
  - {day: 33, text: "spare car key is in the old cocoa tin", ask: "Where's the second key for the car?"}
  - {day: 39, text: "Bethan rang to say she's expecting twins in August!", ask: "What was Bethan's big news?"}
  - {day: 42, text: "Honestly, giving up the allotment was the right call, I handed the key back today.", ask: "Do we still have the allotment?"}
  - {day: 45, text: "I promised Isla she can get her ears pierced when she turns twelve.", ask: "When did I say Isla could have earrings?"}
  - {day: 48, text: "Switched the broadband to Zen, £32 a month fixed for two years.", ask: "What do we pay for internet?"}
  - {day: 54, text: "Somebody reversed into me outside the chemist and cracked the rear light.", ask: "How did the car get damaged?"}
  - {day: 60, text: "The stopcock turned out to be behind the washing machine.", ask: "Where do I turn off the water?"}
  - {day: 63, text: "Booked the cottage on Mull for the end of July, it's called Tigh na Mara.", ask: "What was the name of our summer holiday cottage?"}
  - {day: 69, text: "vet said no more cooked bones for the dog, ever", ask: "What did the vet tell us not to feed him?"}
  - {day: 75, text: "We painted the landing in a shade called Pale Lichen.", ask: "Which paint did we use on the landing?"}
  - {day: 78, text: "I owe Nadia £60 for the theatre tickets.", ask: "How much do I have to pay Nadia back?"}
  - {day: 84, text: "Fergus lost his first tooth at swimming today.", ask: "Where was Fergus when his first tooth came out?"}
  - {day: 91, text: "Got a pay rise, four percent from next month.", ask: "How much did my salary go up?"}
  - {day: 94, text: "I planted the dahlia tubers along the back fence, so nobody should dig there.", ask: "Where did the dahlias go in?"}
  - {day: 100, text: "Uncle Hamish died last night. It was peaceful, apparently.", ask: "Which relative passed away this year?"}
  - {day: 103, text: "the passports are in the red folder behind the cookbooks", ask: "Where do we keep our passports?"}
  - {day: 109, text: "The roofer quoted £2,400 to redo the flashing and the chimney.", ask: "What was the estimate for the roof?"}
  - {day: 112, text: "I turned down the job at the hospital. Too much travelling.", ask: "Why didn't I take the hospital post?"}
  - {day: 118, text: "Dominic and Lise are splitting up, she's keeping the flat.", ask: "What happened with Dominic's marriage?"}
  - {day: 126, text: "New washing machine came, a Miele, with a five year warranty.", ask: "How long is the washer guaranteed for?"}
  - {day: 129, text: "told mum I'd take her to see the tulips in holland next spring", ask: "What trip did I promise my mother?"}
  - {day: 135, text: "The optician wants to see me every year now because my eye pressure is a bit high.", ask: "Why do I need yearly eye tests?"}
  - {day: 138, text: "Isla passed grade 3 clarinet with a merit.", ask: "How did Isla do in her music exam?"}
  - {day: 145, text: "We walked up Cheviot with the Hendersons and got soaked at the top.", ask: "Who climbed Cheviot with us?"}
  - {day: 148, text: "cancelled the gym", ask: "Am I still a gym member?"}
  - {day: 154, text: "The mortgage adviser said to fix for five years rather than two.", ask: "What advice did we get on the mortgage?"}
  - {day: 157, text: "Sold the old cot to a woman in Morpeth for £45.", ask: "What did I get for the cot?"}
  - {day: 164, text: "There's a wasps' nest over the shed door and the council won't touch it.", ask: "Where were the wasps nesting?"}
  - {day: 168, text: "Priya has my sewing machine until she finishes her curtains.", ask: "Who did I lend the sewing machine to?"}
  - {day: 175, text: "The garage says the clutch has maybe 10,000 miles left in it.", ask: "How long did the mechanic think the clutch would last?"}
  - {day: 178, text: "We agreed the kids get no phones before secondary school.", ask: "What's our rule on the children having mobiles?"}
  - {day: 185, text: "granny's ring is wrapped in a sock at the back of my wardrobe", ask: "Where did I hide my grandmother's jewellery?"}
  - {day: 189, text: "Ran my first 10k this morning in 63 minutes!", ask: "What was my time in the race?"}
  - {day: 196, text: "Ewan's got a job in Wellington and they emigrate in November.", ask: "Where was Ewan moving to?"}
  - {day: 200, text: "The dishwasher stops with E24 when the filter's blocked, cleaning it sorted it.", ask: "How did I fix the dishwasher error last time?"}
  - {day: 206, text: "I've left a front door key with Colin at number 31.", ask: "Which neighbour has a key to our house?"}
  - {day: 222, text: "Best bit of the holiday was seeing sea eagles from the boat to Staffa.", ask: "Which birds did we see on the boat trip?"}
  - {day: 224, text: "left my good raincoat on the ferry and they can't find it", ask: "Where did I lose my waterproof?"}
  - {day: 230, text: "School uniform came to £212 for the pair of them.", ask: "What did we spend on the children's uniforms?"}
  - {day: 234, text: "The tree surgeon reckons the ash has dieback and must come down within two winters.", ask: "What's wrong with the tree in the garden?"}
  - {day: 241, text: "I said I'd run the cake stall at the winter fair.", ask: "What did I volunteer for?"}
  - {day: 245, text: "Fergus's new teacher is Mr Baptiste.", ask: "Who teaches Fergus this year?"}
  - {day: 248, text: "Borrowed a pressure washer from Sunil, must give it back before he moves.", ask: "Whose is the pressure washer?"}
  - {day: 255, text: "mum had a fall in the garden and broke her wrist", ask: "How did my mother get hurt?"}
  - {day: 259, text: "We're going with the oak worktop instead of the granite.", ask: "Which kitchen counter did we choose?"}
  - {day: 267, text: "House insurance renewed with Aviva at £318.", ask: "Who insures the house?"}
  - {day: 271, text: "The pharmacist told me to leave four hours between the iron tablets and my other pill.", ask: "How far apart should I take my tablets?"}
  - {day: 274, text: "Put the tent poles under the spare bed since they don't fit in the bag.", ask: "Where are the poles for the tent?"}
  - {day: 281, text: "Tobias gave me a pottery course for my birthday, eight evenings starting in January.", ask: "What present did my husband get me?"}
  - {day: 285, text: "Harriet's scan came back clear, such a relief.", ask: "How did Harriet's tests turn out?"}
  - {day: 293, text: "got three points for doing 36 in a 30", ask: "Have I been caught speeding?"}
  - {day: 297, text: "The electrician said never to run the heater and the dryer off the same socket.", ask: "What did the electrician warn us about?"}
  - {day: 300, text: "We signed our wills today, and the solicitor is keeping the originals.", ask: "Who holds our wills?"}
  - {day: 308, text: "Lent my brother £500 towards his van, he'll repay it by Easter.", ask: "How much money does my brother owe me?"}
  - {day: 312, text: "That Georgian place on Quay Street was wonderful, we should go back for our anniversary.", ask: "Which restaurant did I want to return to?"}
  - {day: 316, text: "The dog had two teeth out and the bill was £430.", ask: "What did the dog's dental work cost?"}
  - {day: 323, text: "I'm dropping to four days a week after New Year.", ask: "How are my working hours changing?"}
  - {day: 327, text: "the leak under the bath was only the trap, tightened it myself", ask: "What caused the bathroom leak?"}
  - {day: 331, text: "Isla's been picked to play the Snow Queen in the school play.", ask: "Which part did my daughter get?"}
  - {day: 339, text: "The kids' presents are hidden in the big suitcase.", ask: "Where did I stash the children's gifts?"}
  - {day: 343, text: "Ordered a goose from Turnbull's and paid a £20 deposit.", ask: "Which butcher did I order Christmas dinner from?"}
  - {day: 347, text: "Nadia got engaged to that Portuguese cellist.", ask: "Who is Nadia going to marry?"}
  - {day: 355, text: "Four new tyres today, all-season ones, £340 fitted.", ask: "What sort of tyres did I put on the car?"}
  - {day: 358, text: "Tobias dropped my camera and the shop says it is not worth mending.", ask: "Can my camera be repaired?"}
  - {day: 361, text: "we've agreed that next christmas is at my sister's", ask: "Where are we spending next Christmas?"}

passing:
  - "It's absolutely chucking it down out there."
  - "The wind nearly had the door off its hinges."
  - "Lovely bit of sun on the patio just now."
  - "The forecast says 14 degrees tomorrow."
  - "Can't see the end of the street for fog."
  - "The sky's gone a funny shade of pink."
  - "Was that thunder or the bins?"
  - "They said 70 percent chance of showers and not a drop."
  - "It can't make up its mind today, coat on, coat off."
  - "There's a rainbow over the allotments."
  - "Apparently it's hailing in Carlisle."
  - "My hands are freezing."
  - "It feels muggy in here."
  - "The moon's enormous tonight."
  - "Puddles all the way down the lane."
  - "I'm in a bit of a grump."
  - "Feeling oddly cheerful for no reason."
  - "I can't be bothered with anything."
  - "My brain has turned to porridge."
  - "I could sleep for 100 years."
  - "I keep yawning."
  - "Bit restless, can't settle."
  - "That shower made me feel human again."
  - "I've got the hiccups."
  - "My foot's gone to sleep."
  - "I'm so full I can't move."
  - "Today has dragged on and on."
  - "I've sneezed 5 times in a row."
  - "I'm quite enjoying the quiet."
  - "I feel like it should be Friday."
  - "This toast is more charcoal than bread."
  - "I could murder a bag of chips."
  - "That satsuma was all pips."
  - "Just ate 4 Jaffa Cakes standing up."
  - "The soup needed more salt."
  - "Tobias has finished the marmalade again."
  - "These bananas went brown overnight."
  - "I've let my tea go cold."
  - "Someone's cooking onions and it smells amazing."
  - "The queue in Greggs was out the door."
  - "I made far too much rice."
  - "This Wensleydale is very crumbly."
  - "Dropped half a digestive in my mug."
  - "Fergus left all his peas."
  - "The avocado was perfect for once."
  - "Nothing on telly but repeats."
  - "Got 7 right on University Challenge."
  - "That man on Bake Off dropped his whole sponge."
  - "I think the vicar did it in this one."
  - "Monty Don is repotting something again."
  - "These adverts are twice as loud as the programme."
  - "Arsenal are 2 nil up, apparently."
  - "The couple on Grand Designs have run out of money, what a shock."
  - "I dozed off halfway through the film."
  - "Radio 2 has played this song three times today."
  - "That vase on Antiques Roadshow was worth £8,000."
  - "The newsreader's tie is very loud."
  - "I've had ABBA stuck in my head since breakfast."
  - "The Archers is getting silly."
  - "This podcast is mostly two men laughing."
  - "Do you think fish get thirsty?"
  - "I wonder who first thought of eating an oyster."
  - "Where do all the odd socks end up?"
  - "Funny word, kerfuffle."
  - "Imagine living in a lighthouse."
  - "If I won 10 million I'd still buy own-brand beans."
  - "Pigeons always look late for something."
  - "I wonder if you get bored when we're out."
  - "That cloud looks like a teapot."
  - "Why does a drive home always feel shorter?"
  - "Somebody ought to invent self-folding sheets."
  - "I had a dream about a giant escalator."
  - "What did people do before sticky tape?"
  - "I walked in here and forgot what for."
  - "Would you rather have legs?"
  - "What's the capital of Mongolia?"
  - "How tall is Ben Nevis?"
  - "Who painted The Hay Wain?"
  - "How many ounces is 250 grams?"
  - "When did the Romans leave Britain?"
  - "Is a tomato really a fruit?"
  - "How far away is Jupiter?"
  - "What's 17 times 23?"
  - "How long do tortoises live?"
  - "Who wrote Treasure Island?"
  - "What does ubiquitous mean?"
  - "Why is the sea salty?"
  - "How do you spell rhythm?"
  - "Which is longer, the Nile or the Amazon?"
  - "What year did Concorde stop flying?"
  - "Do bees sleep?"
  - "How many wives did Henry VIII behead?"
  - "What's the French for hedgehog?"
  - "Is Pluto a planet these days?"
  - "What's a group of owls called?"
  - "The bus was 6 minutes late."
  - "Traffic on the A1 was crawling."
  - "Hit every red light on the way back."
  - "Tesco has moved the eggs again."
  - "Got the trolley with the wonky wheel."
  - "Nothing in the post but pizza leaflets."
  - "There's a van been idling outside for ages."
  - "Somebody's car alarm keeps going off."
  - "A man at the crossing had a parrot on his shoulder."
  - "The self checkout told me off twice."
  - "Found 20p on the pavement."
  - "Parked perfectly and nobody was watching."
  - "The lift at work smelled of oranges."
  - "I had 43 emails and none worth reading."
  - "Janet brought in flapjacks."
  - "That meeting could have been a sticky note."
  - "The printer was sulking all afternoon."
  - "Waved at someone who wasn't waving at me."
  - "There's a robin on the fence."
  - "The dog is snoring like a tractor."
  - "A squirrel is hanging upside down off the feeder."
  - "Counted 9 starlings on the wire."
  - "That ginger cat is staring in again."
  - "The gulls are making a racket."
  - "There's a fly in here somewhere."
  - "The dog just barked at his own reflection."
  - "Did the Wordle in 3."
  - "Stuck on 12 across."
  - "My phone's down to 8 percent."
  - "I've been scrolling for half an hour and learnt nothing."
  - "Isla is doing cartwheels in the hall."
  - "The kids are arguing about who breathed first."
  - "Tobias is whistling the same four notes."
  - "Stood on a bit of Lego."
  - "The laundry basket is never empty."
  - "My hair's doing its own thing."
  - "I've had this jumper on inside out all day."
  - "This pen's nearly run out."
  - "Clean sheets are the best."
  - "The windows could do with a wipe."
  - "That candle smells of nothing at all."
  - "Can't find the end of the cling film."
  - "The fridge is humming away."
  - "I've read the same page 3 times."
  - "Only 2,900 steps so far."
  - "Someone down the road is practising the trumpet."
  - "There's glitter on everything."
  - "The bath went lukewarm too fast."
  - "Saw a video of an otter juggling a stone."
  - "My horoscope says to beware of Tuesdays."
  - "There's a helicopter going round and round."
  - "The church bells are going."
  - "I stubbed my toe on the pouffe."
  - "David Attenborough could read me the phone book."
  - "This jigsaw is nothing but sky."

routines:
  - {when: morning, weight: 10, say: "{morning}, Grace.", reply: "Good morning! How did you sleep?"}
  - {when: morning, weight: 4, say: "Slept {hours} hours.", reply: "{hours} hours. I hope that sees you through."}
  - {when: morning, weight: 7, work: true, say: "Off to work{now}.", reply: "Have a good day at work."}
  - {when: morning, weight: 3, say: "Had {breakfast} for breakfast.", reply: "A good start to the day."}
  - {when: morning, weight: 2, work: true, say: "Doing the school run.", reply: "Mind how you go."}
  - {when: morning, weight: 2, say: "Running {minutes} minutes late.", reply: "I won't hold you up, then."}
  - {when: morning, weight: 2, say: "Are the kids up yet?", reply: "I haven't seen them so far."}
  - {when: morning, weight: 2, say: "Anything happen overnight?", reply: "It was a quiet night."}
  - {when: morning, weight: 2, say: "I need {drink} before I can speak.", reply: "Take your time."}
  - {when: morning, weight: 1, say: "Woke up at {early} again.", reply: "That's an early start."}
  - {when: morning, weight: 2, say: "What day is it?", reply: "It's {weekday}."}
  - {when: morning, weight: 1, say: "Do I need a coat?", reply: "I can't tell from in here, so best take one."}
  - {when: day, weight: 5, say: "Had {lunch} for lunch.", reply: "I hope you enjoyed it."}
  - {when: day, weight: 3, say: "Popping out to {shop}.", reply: "See you when you're back."}
  - {when: day, weight: 2, say: "Back from {shop}.", reply: "Did you get what you needed?"}
  - {when: day, weight: 2, say: "Just {chore}.", reply: "One job done."}
  - {when: day, weight: 1, work: true, say: "Going to fetch the kids.", reply: "I'll be here."}
  - {when: day, weight: 1, say: "Has the post come?", reply: "I haven't noticed any."}
  - {when: day, weight: 1, say: "Afternoon, Grace.", reply: "Good afternoon to you."}
  - {when: day, weight: 1, say: "Having a sit down for {minutes} minutes.", reply: "You've earned it."}
  - {when: evening, weight: 6, say: "{home}", reply: "Welcome back! How was it?"}
  - {when: evening, weight: 4, work: true, say: "Work was {so} today.", reply: "Well, you're home now."}
  - {when: evening, weight: 5, say: "Making {dinner} for tea.", reply: "I expect {dinner} will go down well."}
  - {when: evening, weight: 9, say: "{night}, Grace.", reply: "Good night, sleep well."}
  - {when: evening, weight: 2, say: "Kids are finally in bed.", reply: "The evening is yours."}
  - {when: evening, weight: 2, say: "Going to watch {show} for a bit.", reply: "Enjoy {show}."}
  - {when: evening, weight: 2, say: "I'm {tired}.", reply: "An early night might help."}
  - {when: evening, weight: 1, say: "Bins are out.", reply: "Good, that's them done."}
  - {when: evening, weight: 1, say: "Going up for a bath.", reply: "Have a nice soak."}
  - {when: evening, weight: 2, say: "What did you get up to today?", reply: "Mostly I kept an eye on the {room}."}
  - {when: evening, weight: 1, say: "All locked up.", reply: "Safe and sound."}
  - {when: evening, weight: 1, say: "What shall I cook?", reply: "How about {dinner}?"}
  - {weight: 6, say: "{thanks}", reply: "You're welcome."}
  - {weight: 4, say: "What time is it?", reply: "It's {time}."}
  - {weight: 3, say: "How's your battery?", reply: "I'm at {percent} percent."}
  - {weight: 5, say: "Go to the {room}{please}.", reply: "On my way to the {room}."}
  - {weight: 3, say: "Come here{please}.", reply: "Coming."}
  - {weight: 3, say: "Go and charge{please}.", reply: "Heading to my dock."}
  - {weight: 2, say: "Stop.", reply: "Stopped."}
  - {weight: 1, say: "Follow me{please}.", reply: "Right behind you."}
  - {weight: 3, say: "Have you seen my {item}?", reply: "Let me have a look for your {item}."}
  - {weight: 1, say: "Found my {item}.", reply: "Oh good."}
  - {weight: 2, say: "Where are you?", reply: "I'm in the {room}."}
  - {weight: 2, say: "Check the {room} for me.", reply: "I'll take a look at the {room}."}
  - {weight: 1, say: "You're in the way.", reply: "Sorry, moving."}
  - {weight: 2, say: "How are you doing?", reply: "Very well, thank you for asking."}
  - {weight: 3, say: "Taking the dog out.", reply: "Enjoy the walk."}
  - {weight: 1, say: "Dog's been fed.", reply: "I won't believe him if he says otherwise."}
  - {weight: 2, say: "Making myself {drink}.", reply: "That sounds just the thing."}
  - {weight: 2, say: "{okay}", reply: "Right you are."}
  - {weight: 1, say: "Never mind.", reply: "All right, I'll leave it."}
  - {weight: 1, say: "Wait there.", reply: "Staying put."}
  - {weight: 1, say: "Turn {way}.", reply: "Turning {way}."}
  - {weight: 1, say: "Do a lap of the house.", reply: "Starting my rounds."}
  - {weight: 1, say: "Is anyone in the {room}?", reply: "Nobody was when I last looked."}
  - {weight: 1, say: "Quiet for a bit, I'm on the phone.", reply: "Not a peep."}
  - {weight: 1, say: "Back in {minutes} minutes.", reply: "See you shortly."}
  - {weight: 1, say: "Are you there?", reply: "Yes, I'm listening."}
  - {weight: 1, say: "Well done, Grace.", reply: "That's kind of you."}
  - {weight: 1, say: "What can you see?", reply: "Just the {room}, much as usual."}

slots:
  morning: [Morning, Good morning, Hello, Hiya, Morning morning]
  night: [Night, Good night, Night night, Off to bed, See you tomorrow]
  home: ["I'm home.", "Home at last.", "We're back.", "Hello, I'm back!"]
  thanks: ["Thanks.", "Thank you, Grace.", "Ta.", "Cheers for that.", "Lovely, thanks."]
  okay: ["OK.", "Righto.", "Fair enough.", "Yes please.", "No, it's fine."]
  now: ["", " now", ", bye", ", see you later"]
  please: ["", "", " please", ", would you"]
  hours: [4, 5, 6, 7, 8, 9]
  minutes: [5, 10, 15, 20, 30]
  early: [four, half four, five, "5:30"]
  percent: [18, 24, 31, 39, 46, 52, 58, 63, 71, 77, 84, 90, 96, 100]
  breakfast: [porridge, toast, a boiled egg, Weetabix, yoghurt, a crumpet, muesli]
  lunch: [soup, a cheese sandwich, leftovers, a jacket potato, beans on toast, a tuna wrap, salad, an omelette, oatcakes]
  dinner: [fish pie, spag bol, a stir fry, dhal, roast chicken, macaroni cheese, risotto, fajitas, cottage pie, fishcakes]
  drink: [a cuppa, a coffee, a strong tea, a hot chocolate]
  shop: [the shops, Tesco, the post office, the chemist, the library, Aldi]
  chore: [hung the washing out, hoovered the stairs, emptied the dishwasher, changed the beds, watered the plants, done the ironing]
  so: [busy, fine, manic, slow, all right, exhausting]
  tired: [shattered, worn out, knackered, done in]
  show: [the news, Vera, Taskmaster, a film, Gogglebox]
  room: [kitchen, living room, hall, dining room, study, utility room]
  item: [keys, phone, glasses, handbag, slippers]
  way: [left, right, round]

replies:
  - "I see."
  - "Thanks for telling me."
  - "Oh, really?"
  - "Noted."
  - "Mm, I'm with you."
  - "That's interesting."
  - "Tell me more, if you like."
  - "How do you feel about that?"
  - "Is there anything you'd like me to do?"
  - "What made you think of that?"
  - "I'll bear it in mind."
  - "Well, there's a thing."
  - "Ah, \"{echo}\". I see what you mean."
  - "You said \"{echo}\". What happened then?"
  - "\"{echo}\", got it."
  - "So, {echo}. Anything else on your mind?"
  - "I heard \"{echo}\". Have I got that right?"
  - "I don't know much about that, but I'm glad to chat."

asides:
  before: ["Oh,", "Grace,", "Honestly,", "You know what,", "Hmm,", "Well,"]
  after: ["Ha.", "Anyway.", "Oh well.", "Just saying.", "There you go."]

things:
  - {name: mug, rooms: [kitchen, living room, study, dining room], moves: 4}
  - {name: phone, rooms: [kitchen, living room, study, null], moves: 3.5}
  - {name: keys, rooms: [hall, kitchen, null], moves: 3, ask: "Where did you last see the keys?"}
  - {name: handbag, rooms: [hall, dining room, null], moves: 2.5, ask: "Where's my handbag?"}
  - {name: school bag, rooms: [hall, dining room, null], moves: 2.5}
  - {name: glasses, rooms: [study, living room, kitchen], moves: 2, ask: "Where did I leave my glasses?"}
  - {name: laptop, rooms: [study, dining room, living room], moves: 2, ask: "Which room is the laptop in?"}
  - {name: slippers, rooms: [living room, hall, null], moves: 2}
  - {name: dog lead, rooms: [hall, utility room, null], moves: 2}
  - {name: laundry basket, rooms: [utility room, living room, kitchen], moves: 1.5}
  - {name: book, rooms: [living room, study, kitchen], moves: 1}
  - {name: remote, rooms: [living room, kitchen, dining room], moves: 1, ask: "Where has the remote got to?"}
  - {name: football, rooms: [utility room, hall, null], moves: 0.8}
  - {name: hoover, rooms: [utility room, hall, living room], moves: 0.7}
  - {name: umbrella, rooms: [hall, utility room, null], moves: 0.5, ask: "Have you seen the umbrella anywhere?"}
  - {name: scissors, rooms: [kitchen, study, dining room], moves: 0.4, ask: "Where were the scissors last?"}
  - {name: clarinet case, rooms: [dining room, hall, living room], moves: 0.4}
  - {name: watering can, rooms: [utility room, kitchen, living room], moves: 0.2, ask: "Where is the watering can?"}
  - {name: torch, rooms: [utility room, hall, study], moves: 0.05, ask: "Do you know where the torch is?"}
  - {name: vase, rooms: [dining room, living room], moves: 0.03, ask: "Which room did you see the vase in?"}
  - {name: spirit level, rooms: [hall], days: [74], ask: "Did you ever see the spirit level?"}
  - {name: hot water bottle, rooms: [living room], days: [22, 41], ask: "Where did you spot the hot water bottle?"}
  - {name: binoculars, rooms: [dining room], days: [207, 223], ask: "Where were the binoculars?"}
  - {name: picnic hamper, rooms: [kitchen], days: [165], ask: "When did you see the picnic hamper?"}
  - {name: jam pan, rooms: [utility room], days: [262], ask: "Have you come across the jam pan?"}
