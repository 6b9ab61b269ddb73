# Model-written, model-labelled. facts: what an owner `told`, two `questions` that ask for it, and
# the `answer` strings of which a right reply holds one. unknown: questions that no fact answers.
facts:
  - told: "My name is Rosalind."
    answer: ["Rosalind"]
    questions:
      - "If you wrote me a birthday card, what name would go at the top?"
      - "who am I again?"
  - told: "I live in Ludlow."
    answer: ["Ludlow"]
    questions:
      - "What town are we in?"
      - "A form wants my place of residence. What do I put?"
  - told: "I work at Brightmoor Dental."
    answer: ["Brightmoor"]
    questions:
      - "Who's my employer?"
      - "What's the name of the place that pays my wages?"
  - told: "My husband is called Tobias."
    answer: ["Tobias"]
    questions:
      - "Who am I married to?"
      - "what's my husband's name"
  - told: "My daughter's name is Imogen."
    answer: ["Imogen"]
    questions:
      - "What did we call our daughter?"
      - "Can you name my little girl?"
  - told: "My son is called Casper."
    answer: ["Casper"]
    questions:
      - "Who's my son?"
      - "I'm labelling my boy's school jumper. What name goes on it?"
  - told: "My sister is called Delphine."
    answer: ["Delphine"]
    questions:
      - "Do you know my sister's name?"
      - "I've got one sister. Who is she?"
  - told: "Delphine lives in Antwerp."
    answer: ["Antwerp"]
    questions:
      - "Which city is Delphine based in?"
      - "If I go and stay with Delphine, where am I travelling to?"
  - told: "My dog is called Pretzel."
    answer: ["Pretzel"]
    questions:
      - "What's the dog's name?"
      - "What should the walker shout to get our dog to come back?"
  - told: "My cat's name is Marlowe."
    answer: ["Marlowe"]
    questions:
      - "What do we call the cat?"
      - "I'm ordering a tag for the cat's collar, what name should be engraved?"
  - told: "My birthday is on 19 October."
    answer: ["19 October", "October 19", "19th October", "October 19th", "19th of October"]
    questions:
      - "When's my birthday?"
      - "On what date do I turn a year older?"
  - told: "I am allergic to walnuts."
    answer: ["walnuts", "walnut"]
    questions:
      - "Do I have any allergies?"
      - "What should I warn the waiter that I react badly to?"
  - told: "My favourite colour is teal."
    answer: ["teal"]
    questions:
      - "Which colour do I like best?"
      - "I'm picking paint for my study. What shade am I fondest of?"
  - told: "My favourite food is moussaka."
    answer: ["moussaka"]
    questions:
      - "What food do I love above all others?"
      - "If you could cook me the dish I like best for dinner, what would it be?"
  - told: "We keep the spare key under the stone hedgehog."
    answer: ["hedgehog"]
    questions:
      - "Where do we hide the spare key?"
      - "I've locked myself out, where can I find another key?"
  - told: "The wifi password is lantern582."
    answer: ["lantern582"]
    questions:
      - "What's the password for the wifi?"
      - "A guest wants to get on our wireless network. What do they type in?"
  - told: "My passport is in the oak bureau."
    answer: ["bureau"]
    questions:
      - "Where did I put my passport?"
      - "I'm flying tomorrow and need my passport. Where should I look?"
  - told: "My best friend is Anneke."
    answer: ["Anneke"]
    questions:
      - "Who's my closest friend?"
      - "Out of all my friends, who am I tightest with?"
  - told: "My dentist is Dr Okonkwo."
    answer: ["Okonkwo"]
    questions:
      - "Who looks after my teeth?"
      - "Which dentist do I see?"
  - told: "My doctor is Dr Lindqvist."
    answer: ["Lindqvist"]
    questions:
      - "Who's my GP?"
      - "I need to book a doctor's appointment, who do I ask for?"
  - told: "I drive a Skoda Octavia."
    answer: ["Skoda", "Škoda", "Octavia"]
    questions:
      - "What kind of car do I have?"
      - "The garage is asking for my vehicle's make and model. What is it?"
  - told: "The alarm code is 7316."
    answer: ["7316"]
    questions:
      - "What number turns off the alarm?"
      - "The alarm's beeping, what do I punch in?"
  - told: "My mother's name is Winifred."
    answer: ["Winifred"]
    questions:
      - "What's my mum called?"
      - "Tell me my mother's first name."
  - told: "My father is called Lennart."
    answer: ["Lennart"]
    questions:
      - "What's my dad's name?"
      - "Who is my father?"
  - told: "My favourite film is Local Hero."
    answer: ["Local Hero"]
    questions:
      - "Which movie do I love most?"
      - "It's film night and I want my all-time number one. What do we put on?"
  - told: "My favourite band is Fleet Foxes."
    answer: ["Fleet Foxes"]
    questions:
      - "What band am I the biggest fan of?"
      - "I fancy some music by the group I like best. Who's that?"
  - told: "Our wedding anniversary is on 6 May."
    answer: ["6 May", "May 6", "6th May", "May 6th", "6th of May"]
    questions:
      - "What date did we get married?"
      - "When do I need to have the anniversary card ready for?"
  - told: "Imogen's school is Thornfield Academy."
    answer: ["Thornfield"]
    questions:
      - "Where does Imogen go to school?"
      - "I have to ring in and say Imogen will miss lessons today. Which school do I call?"
  - told: "Casper's favourite animal is the pangolin."
    answer: ["pangolin", "pangolins"]
    questions:
      - "Which animal does Casper like most?"
      - "I want to get Casper a cuddly toy of the creature he loves best. What should it be?"
  - told: "Tobias works at Halden Marine."
    answer: ["Halden"]
    questions:
      - "Which company employs Tobias?"
      - "Where is Tobias's job?"
  - told: "My neighbour is called Fergus."
    answer: ["Fergus"]
    questions:
      - "Who lives next door?"
      - "What's our neighbour's name again?"
  - told: "My boss is Priyanka."
    answer: ["Priyanka"]
    questions:
      - "Who do I report to at work?"
      - "I need my manager to sign off my holiday. Who do I email?"
  - told: "Our bin day is Wednesday."
    answer: ["Wednesday", "Wednesdays"]
    questions:
      - "Which day do I put the bins out?"
      - "When does the rubbish need to be taken to the kerb?"
  - told: "My yoga day is Thursday."
    answer: ["Thursday", "Thursdays"]
    questions:
      - "What day do I have yoga?"
      - "Which day of the week should I keep free for yoga?"
  - told: "My favourite breakfast is kedgeree."
    answer: ["kedgeree"]
    questions:
      - "What do I like best for breakfast?"
      - "Tobias wants to treat me to my ideal morning meal. What should he cook?"
  - told: "My bike lock code is 4092."
    answer: ["4092"]
    questions:
      - "What's the combination for my bike lock?"
      - "I can't get my bicycle unchained. Which digits do I need?"
  - told: "My locker number is 238."
    answer: ["238"]
    questions:
      - "Which locker is mine?"
      - "I'm standing in front of the lockers and have gone blank. What number do I look for?"
  - told: "I keep the torch in the boot room."
    answer: ["boot room"]
    questions:
      - "Where do we keep the torch?"
      - "The power's gone off, where can I find a flashlight?"
  - told: "I keep my reading glasses in the fruit bowl."
    answer: ["fruit bowl"]
    questions:
      - "Where are my reading glasses?"
      - "I can't make out this small print. Where do my specs usually live?"
  - told: "We keep the plasters in the airing cupboard."
    answer: ["airing cupboard"]
    questions:
      - "Where would I find the plasters?"
      - "I've cut my finger and need something to stick on it. Where do I look?"
  - told: "My favourite drink is rooibos tea."
    answer: ["rooibos"]
    questions:
      - "What do I like to drink most?"
      - "Someone's offering to make me the drink I like best. What do I ask for?"
  - told: "I was born in Inverness."
    answer: ["Inverness"]
    questions:
      - "What's my birthplace?"
      - "Where did my mum give birth to me?"
  - told: "I play the oboe."
    answer: ["oboe"]
    questions:
      - "Which instrument can I play?"
      - "If I joined an orchestra, what would I be playing?"
  - told: "My blood type is B negative."
    answer: ["B negative", "B-negative", "B neg"]
    questions:
      - "Which blood group am I?"
      - "The nurse asked what type of blood I have. What do I tell her?"
  - told: "Pretzel's vet is Dr Abernathy."
    answer: ["Abernathy"]
    questions:
      - "Which vet does Pretzel see?"
      - "Pretzel is limping. Who do we take him to?"
  - told: "Anneke's birthday is on 27 February."
    answer: ["27 February", "February 27", "27th February", "February 27th", "27th of February"]
    questions:
      - "When does Anneke celebrate her birthday?"
      - "What date should I wish Anneke many happy returns?"
  - told: "Tobias is allergic to penicillin."
    answer: ["penicillin"]
    questions:
      - "What allergy does Tobias have?"
      - "Is there any medicine that Tobias mustn't be given?"
  - told: "My favourite book is Middlemarch."
    answer: ["Middlemarch"]
    questions:
      - "Which book do I love more than any other?"
      - "Book club wants everyone's top novel. What's mine?"
  - told: "My brother is called Evander."
    answer: ["Evander"]
    questions:
      - "What name does my brother go by?"
      - "Remind me who my brother is."
  - told: "Evander lives in Tasmania."
    answer: ["Tasmania"]
    questions:
      - "Where's Evander's home these days?"
      - "I'm posting a parcel to Evander. What part of the world is it going to?"
unknown:
  # Near misses: close to a fact, but not answered by it.
  - "When is Tobias's birthday?"
  - "What's Tobias's favourite film?"
  - "Where was Tobias born?"
  - "What's Tobias's blood group?"
  - "Who is Tobias's boss?"
  - "What colour does Imogen like best?"
  - "Who's Imogen's teacher?"
  - "How old is Imogen?"
  - "Which instrument is Imogen learning?"
  - "Where does Casper go to school?"
  - "What's Casper's favourite thing to eat?"
  - "What date is Casper's birthday?"
  - "What size shoes does Casper wear?"
  - "Which company does Delphine work for?"
  - "What's Delphine's phone number?"
  - "Who is Delphine married to?"
  - "What does Evander do for a living?"
  - "What kind of car does Evander have?"
  - "When should I send Evander a birthday card?"
  - "Which town does Anneke live in?"
  - "What's Anneke's dog called?"
  - "What is Anneke allergic to?"
  - "What breed is Pretzel?"
  - "When did we get Pretzel?"
  - "What brand of food does Marlowe eat?"
  - "What colour is Marlowe's fur?"
  - "Where does my mum live?"
  - "What was my mother's maiden name?"
  - "What year was my dad born?"
  - "Which band does Lennart like most?"
  - "What's Fergus's surname?"
  - "What's the name of Fergus's wife?"
  - "Where did Priyanka grow up?"
  - "What's the number plate on my car?"
  - "What colour is my car?"
  - "What's the code for the garage door?"
  - "What's my email password?"
  - "What's the name of our wifi network?"
  - "Where did I put my driving licence?"
  - "Where do we keep the fire extinguisher?"
  - "Where are my sunglasses?"
  - "Who teaches my yoga class?"
  - "What day is my swimming lesson?"
  - "What time do I go to bed?"
  - "Who's my optician?"
  - "When is my next dentist appointment?"
  - "Which song do I love most?"
  - "Where did we go on our honeymoon?"
  - "What make is my bike?"
  - "What's our rabbit called?"
  # Subjects that no fact touches.
  - "What's my middle name?"
  - "How tall am I?"
  - "Which university did I go to?"
  - "What's our postcode?"
  - "Who do I bank with?"
  - "What's the PIN for my debit card?"
  - "Which football team do I support?"
  - "Who cuts my hair?"
  - "What was my first job?"
  - "Where are we going on holiday this summer?"
  - "Who supplies our electricity?"
  - "How much is the mortgage each month?"
  - "What's my grandmother's name?"
  - "Who's our plumber?"
  - "What's my library card number?"
  - "Which languages can I speak?"
  - "What am I most afraid of?"
  - "Where's the stopcock in this house?"
  - "When is the boiler due for a service?"
  - "What temperature do I like the thermostat at?"
  - "Which supermarket do I usually shop at?"
  - "What perfume do I wear?"
  - "What did I have for lunch yesterday?"
  - "Who's my godfather?"
  - "Which newspaper do I read?"
  - "What model is my phone?"
  - "I'm ordering a ring. What size do I take?"
  - "Which charity do I give to?"
  - "What was my nickname at school?"
  - "Who's the home insurance with?"
  - "Where did we put the Christmas decorations?"
  - "Which bus do I catch into town?"
  - "What's the babysitter's name?"
  - "I'd like to order from our usual takeaway. What's it called?"
  - "What year did we move into this house?"
  - "Which podcast do I listen to most?"
  - "What's my national insurance number?"
  - "Who did I lend the ladder to?"
  - "What colour are my eyes?"
  - "Which gym am I a member of?"
  - "What flowers should someone buy to please me?"
  - "What day does the window cleaner come?"
  - "Which board game do we play most as a family?"
  - "Who does my tax return?"
  - "What's my daily step goal?"
  - "I need to order printer ink. Which cartridge does ours take?"
  - "What was my New Year's resolution?"
  - "Which vitamins do I take?"
  - "What's my cousin called?"
  - "What am I saving up for?"
