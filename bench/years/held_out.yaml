# Model-written and model-labelled: an invented household, from which simulation.py makes a year.
# This half is held out: measure on it, and tune nothing to it.
# Days count from 0, which is 1 January 2025.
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

holiday: [170, 183]

matters:
  - {day: 0, text: "I'm Desmond Achterberg, by the way.", ask: "Do you know my name?", fact: 'Desmond'}
  - {day: 2, text: "My wife's name is Lucinda.", ask: "Who is my spouse?", fact: 'Lucinda'}
  - {day: 4, text: "I'm a land surveyor for the county.", ask: "What's my occupation?", fact: 'surveyor'}
  - {day: 6, text: "Our address is 1840 Tamarack Avenue.", ask: "What street do we live on?", fact: 'Tamarack'}
  - {day: 10, text: "I have a shellfish allergy.", ask: "What food am I allergic to?", fact: 'shellfish'}
  - {day: 13, text: "We have a teenage son, Mateo.", ask: "What's my son's name?", fact: 'Mateo'}
  - {day: 17, text: "our little girl is named josie", ask: "What did we name our daughter?", fact: 'josie'}
  - {day: 22, text: "I was born on March 14, 1979.", ask: "When's my birthday?", fact: 'March 14'}
  - {day: 28, text: "Our cat is called Pretzel.", ask: "What's our pet's name?", fact: 'Pretzel'}
  - {day: 34, text: "I'm lactose intolerant.", ask: "Why don't I drink milk?", fact: 'lactose'}
  - {day: 41, text: "I'm originally from Tucson.", ask: "What's my hometown?", fact: 'Tucson'}
  - {day: 47, text: "My father lives in Sarasota.", ask: "Which city is my dad in?", fact: 'Sarasota'}
  - {day: 55, text: "i'm colorblind, red and green", ask: "What's unusual about my eyesight?", fact: 'colorblind'}
  - {day: 62, text: "My favorite dessert is key lime pie.", ask: "Which sweet do I like the most?", fact: 'key lime'}
  - {day: 70, text: "Josie has celiac disease.", ask: "Why can't Josie have gluten?", fact: 'celiac'}
  - {day: 77, text: "My older brother Warren is a firefighter.", ask: "What does my brother do?", fact: 'Warren'}
  - {day: 86, text: "My truck is a silver Tacoma.", ask: "What vehicle do I drive?", fact: 'Tacoma'}
  - {day: 95, text: "I have type 2 diabetes.", ask: "What chronic illness do I have?", fact: 'diabetes'}
  - {day: 102, text: "I hate black licorice.", ask: "Which candy do I dislike?", fact: 'licorice'}
  - {day: 111, text: "We got married in Santa Fe in 2006.", ask: "Where was our wedding?", fact: 'Santa Fe'}
  - {day: 120, text: "My dentist is Dr. Kowalczyk.", ask: "Who takes care of my teeth?", fact: 'Kowalczyk'}
  - {day: 130, text: "I take lisinopril for my blood pressure.", ask: "What's my prescription?", fact: 'lisinopril'}
  - {day: 139, text: "my oldest friend is terrence, since first grade", ask: "Which friend have I known the longest?", fact: 'terrence'}
  - {day: 149, text: "I play the mandolin.", ask: "What instrument can I play?", fact: 'mandolin'}
  - {day: 158, text: "Lucinda works as a court reporter.", ask: "What is my wife's profession?", fact: 'court reporter'}
  - {day: 167, text: "I'm six foot three.", ask: "How tall am I?", fact: 'six foot three'}
  - {day: 188, text: "I'm scared of deep water and never learned to swim.", ask: "What's my biggest fear?", fact: 'deep water'}
  - {day: 199, text: "Mateo is allergic to bee stings.", ask: "Which insect is dangerous for my son?", fact: 'bee sting'}
  - {day: 211, text: "I served four years in the Army Reserve.", ask: "Was I ever in the military?", fact: 'Army Reserve'}
  - {day: 223, text: "My all-time favorite movie is The Sting.", ask: "Which film do I love best?", fact: 'The Sting'}
  - {day: 235, text: "I went to college at Purdue.", ask: "Which university did I attend?", fact: 'Purdue'}
  - {day: 247, text: "My supervisor's name is Annette Voss.", ask: "Who do I report to?", fact: 'Annette'}
  - {day: 260, text: "i'm a lifelong padres fan", ask: "Which baseball team do I root for?", fact: 'padres'}
  - {day: 272, text: "My mother's name is Geraldine.", ask: "What is my mom called?", fact: 'Geraldine'}
  - {day: 284, text: "I have a titanium plate in my left ankle.", ask: "Do I have any metal in my body?", fact: 'titanium'}
  - {day: 296, text: "We're Quakers.", ask: "What religion is our family?", fact: 'Quaker'}
  - {day: 310, text: "I love bluegrass more than any other music.", ask: "What kind of music am I into?", fact: 'bluegrass'}
  - {day: 324, text: "I don't drink alcohol at all.", ask: "Would I want a beer?", fact: 'alcohol'}
  - {day: 340, text: "My middle name is Thaddeus.", ask: "What does my middle initial stand for?", fact: 'Thaddeus'}
  - {day: 354, text: "I have a goddaughter named Wren.", ask: "Who is my godchild?", fact: '\bWren\b'}
  - {day: 3, text: "The tree stand and ornaments are on the top shelf over the water heater.", ask: "Where did the ornaments get put away?"}
  - {day: 8, text: "Hollis took my snowblower for the rest of the season.", ask: "Who has the snowblower?"}
  - {day: 15, text: "Furnace igniter died and it cost $265 to get a new one in.", ask: "What did we pay to fix the furnace?"}
  - {day: 20, text: "we talked it over and we're not getting a second cat", ask: "What did we settle on about another pet?"}
  - {day: 26, text: "The chiropractor told me to quit sitting on my wallet and sleep with a pillow between my knees.", ask: "What was I advised to do for my back?"}
  - {day: 31, text: "safe deposit key is taped under the desk drawer", ask: "Where's the key to the bank box?"}
  - {day: 37, text: "Carmen and Doug are adopting a baby boy from Ohio!", ask: "What's happening with Carmen's family?"}
  - {day: 44, text: "I told Mateo I'd match whatever he saves toward a car.", ask: "What deal did I make with my son about buying a car?"}
  - {day: 49, text: "Moved our cell plan to Mint, $90 a month for all three lines.", ask: "How much is the phone bill now?"}
  - {day: 53, text: "A deer ran out on the way home and took off my side mirror.", ask: "How did I lose the mirror on the truck?"}
  - {day: 59, text: "Turns out the garage outlets are on the breaker labeled porch.", ask: "Which breaker cuts power to the garage?"}
  - {day: 66, text: "Reserved a cabin near Glacier for June at a place called Moose Hollow.", ask: "Where did we book to stay on vacation?"}
  - {day: 68, text: "the vet wants her on wet food only because of her kidneys", ask: "What diet is the cat supposed to be on?"}
  - {day: 74, text: "The den is now Harbor Mist, eggshell finish, took two gallons.", ask: "What color did we paint the den?"}
  - {day: 81, text: "I still need to pay Raj $140 for my share of the fishing charter.", ask: "What do I owe Raj?"}
  - {day: 85, text: "Josie rode her bike without training wheels for the first time, in the church lot.", ask: "Where did my daughter learn to ride?"}
  - {day: 90, text: "They made me crew chief, starting in May.", ask: "What promotion did I get?"}
  - {day: 93, text: "I put the asparagus crowns in behind the compost bin, no picking for two years.", ask: "Where is the asparagus planted?"}
  - {day: 98, text: "Our tax refund came to $1,730.", ask: "How much did we get back from the IRS?"}
  - {day: 101, text: "Aunt Odessa passed on this morning. She was 94.", ask: "Who in the family died?"}
  - {day: 106, text: "birth certificates are in the gray lockbox in the linen closet", ask: "Where can I find the kids' birth certificates?"}
  - {day: 110, text: "Got a bid of $6,800 to repour the driveway.", ask: "What would a new driveway cost?"}
  - {day: 116, text: "I'm not going to run for the school board after all. It would eat every evening.", ask: "Why did I drop the idea of the school board?"}
  - {day: 119, text: "Phil got laid off after nineteen years at the mill.", ask: "What happened with Phil's job?"}
  - {day: 125, text: "The new fridge is an LG and the compressor's covered for ten years.", ask: "What warranty does the refrigerator have?"}
  - {day: 128, text: "gave dad my word i'd drive down and help clear his attic this fall", ask: "What did I promise to do for my father?"}
  - {day: 134, text: "The dermatologist took a mole off my shoulder and said to wear a wide hat on site.", ask: "What did the skin doctor recommend?"}
  - {day: 137, text: "Mateo's robotics team took second at state.", ask: "How did the robotics competition go?"}
  - {day: 143, text: "We camped at Devil's Lake with the Nguyens and raccoons got the cooler.", ask: "Which family went camping with us?"}
  - {day: 147, text: "quit the bowling league", ask: "Do I still go bowling?"}
  - {day: 153, text: "Our accountant says to fill the Roth before putting any more in the college fund.", ask: "What savings advice did we get?"}
  - {day: 156, text: "A guy from Baraboo bought the canoe for $325.", ask: "How much did the canoe sell for?"}
  - {day: 162, text: "We've got carpenter ants in the sill under the back door.", ask: "Where did we find the ants?"}
  - {day: 165, text: "Loaned the tile saw to Bernadette for her bathroom.", ask: "Who's using my tile saw?"}
  - {day: 169, text: "The Lindqvists across the street have our spare garage opener.", ask: "Who did we give the extra garage remote to?"}
  - {day: 184, text: "The high point of the trip was a grizzly with two cubs right by Logan Pass.", ask: "What wildlife did we see out west?"}
  - {day: 186, text: "pretty sure my good sunglasses are at the bottom of that lake", ask: "What became of my sunglasses?"}
  - {day: 191, text: "The shop says the timing cover is seeping but it can wait until 150,000 miles.", ask: "When does the oil leak need dealing with?"}
  - {day: 195, text: "We settled on an eleven o'clock curfew for weekends.", ask: "How late can Mateo stay out?"}
  - {day: 202, text: "grandpa's pocket watch is inside the cigar box on the closet shelf", ask: "Where did I put my grandfather's watch?"}
  - {day: 205, text: "Caught a 41 inch muskie, biggest fish of my life!", ask: "How long was my record catch?"}
  - {day: 209, text: "Ingrid is selling her house and retiring to Costa Rica.", ask: "Where is Ingrid going to live?"}
  - {day: 215, text: "When the AC quits it's the drain line, a cup of vinegar cleared it.", ask: "How did I get the air conditioner running again?"}
  - {day: 219, text: "Well, the orthodontist wants $5,200 for the braces, spread over two years.", ask: "How much are the braces?"}
  - {day: 227, text: "The inspector found radon in the basement and says we need a fan put in.", ask: "What did the basement test show?"}
  - {day: 231, text: "I signed up to coach the under-eights in soccer.", ask: "Which team did I agree to coach?"}
  - {day: 239, text: "Josie got Mrs. Delacroix for second grade.", ask: "Who is Josie's teacher?"}
  - {day: 243, text: "The trailer in the side yard is Omar's, I have it until deer season.", ask: "Who did I borrow the trailer from?"}
  - {day: 250, text: "dad's getting a pacemaker", ask: "What heart procedure was my father having?"}
  - {day: 254, text: "We picked cedar for the fence, vinyl looked cheap.", ask: "What material did we choose for the fence?"}
  - {day: 258, text: "Changed the auto policy over to Erie, $1,140 for the year.", ask: "Which company has our car insurance?"}
  - {day: 265, text: "The nurse said I should test my sugar before breakfast, not after.", ask: "When am I meant to check my glucose?"}
  - {day: 269, text: "Stuck the leftover floor planks up in the rafters in case we ever need a patch.", ask: "Where's the extra flooring?"}
  - {day: 275, text: "Lucinda surprised me with tickets to see Billy Strings in Nashville in February.", ask: "Which concert are we going to?"}
  - {day: 280, text: "Marguerite finished chemo and they say she's in remission.", ask: "How is Marguerite's health?"}
  - {day: 287, text: "jury duty got pushed to january 26", ask: "When do I have to serve on a jury?"}
  - {day: 291, text: "The chimney sweep said no fires until the cracked liner is replaced.", ask: "Why can't we use the fireplace?"}
  - {day: 299, text: "We made the last payment on the student loans today, after twenty years.", ask: "Is our college debt paid off?"}
  - {day: 303, text: "Spotted my cousin Leon $800 for rent, and he says he'll square up in March.", ask: "How much did I lend my cousin?"}
  - {day: 307, text: "The Ethiopian spot on Fulton was terrific and they had plenty Josie could eat.", ask: "Which restaurant worked well for the whole family?"}
  - {day: 314, text: "The cat swallowed a ribbon and the surgery ran us $1,900.", ask: "Why did the cat need an operation?"}
  - {day: 318, text: "I'm transferring to the north office after the holidays.", ask: "Where will I be working next year?"}
  - {day: 322, text: "that banging in the wall was a loose pipe, strapped it down", ask: "What was making the noise in the wall?"}
  - {day: 329, text: "Mateo passed his road test on the second try.", ask: "Did my son get his license?"}
  - {day: 334, text: "The necklace I bought for my wife is in my tackle box.", ask: "Where did I hide Lucinda's gift?"}
  - {day: 338, text: "Put $150 down with Schroeder's on a quarter of beef for January.", ask: "Who are we buying the beef from?"}
  - {day: 344, text: "Raj finally proposed, and the wedding's in Jaipur next November.", ask: "Where is Raj getting married?"}
  - {day: 349, text: "New sump pump is in, with a battery backup, $610 installed.", ask: "What did the sump pump set us back?"}
  - {day: 357, text: "My laptop drive failed but the store got all the photos off it.", ask: "Did we lose the pictures when the computer broke?"}
  - {day: 362, text: "we decided next summer we stay home and build the deck instead", ask: "What's the plan for next summer?"}

passing:
  - "It's coming down in buckets."
  - "Gusty enough to blow the cap off my head."
  - "Not a cloud anywhere right now."
  - "Supposed to swing 25 degrees by tomorrow."
  - "Kind of hazy over the water tower."
  - "That's some sunset."
  - "I think I just saw lightning."
  - "Channel 7 blew the forecast again."
  - "Gray, gray and more gray out there."
  - "Smells like rain."
  - "I hear Denver is getting hammered by a storm."
  - "My ears are cold."
  - "The air is so dry I keep getting shocks."
  - "Lots of stars out."
  - "The yard is one big mud pit."
  - "I'm kind of cranky, don't mind me."
  - "In a pretty great mood, actually."
  - "Zero motivation over here."
  - "My head's full of static."
  - "I feel about 90 years old."
  - "Can't keep my eyes open."
  - "Too much caffeine, I'm buzzing."
  - "That nap really hit the spot."
  - "My eyelid keeps twitching."
  - "Got an itch right where I can't reach."
  - "I should not have had seconds."
  - "Where did this day go?"
  - "I've lost my train of thought 4 times now."
  - "Nice to have nothing going on for a minute."
  - "Feels like a Monday."
  - "Burned my tongue on the first bite."
  - "I'd give anything for some onion rings."
  - "This apple is mealy."
  - "Somehow I ate 6 Oreos."
  - "The salsa's got a kick to it."
  - "Mateo put the juice carton back empty."
  - "The lettuce has seen better days."
  - "Reheated the same coffee twice."
  - "Somebody on the block is grilling."
  - "The Wendy's drive-through took forever."
  - "I always boil too much pasta."
  - "These Doritos are mostly air."
  - "Got mustard on my sleeve."
  - "Josie will only eat the round crackers today."
  - "That was a really good pickle."
  - "A thousand shows and nothing to watch."
  - "I knew 11 answers on Jeopardy."
  - "The lady on Wheel of Fortune missed an easy one."
  - "Saw that plot twist coming a mile off."
  - "Bob Ross is painting another mountain."
  - "If I see that mattress commercial once more I'll scream."
  - "The Lakers are down by 15 at the half."
  - "These people on House Hunters want everything."
  - "I have no idea what's going on in this episode."
  - "The oldies station is playing Nirvana now, ouch."
  - "Some guy on Pawn Stars wants $3,000 for a lunchbox."
  - "That anchor's hair never moves."
  - "I can't get Sweet Caroline out of my head."
  - "This Seinfeld still holds up."
  - "The audiobook narrator does terrible accents."
  - "You think ants ever take a day off?"
  - "Who decided a dozen should be twelve?"
  - "How do cords tangle all by themselves?"
  - "Bamboozle is a great word."
  - "Wonder what it's like to drive a blimp."
  - "With 50 million dollars I'd just nap more."
  - "Geese always sound so offended."
  - "Do robots ever daydream?"
  - "That stain on the sidewalk is shaped like Florida."
  - "How come hot dogs and buns never come out even?"
  - "They should make a silent leaf blower."
  - "Dreamed I was mowing an airport."
  - "How did anybody find anything before maps?"
  - "I had something to tell you and it's gone."
  - "Would you want a cup holder?"
  - "What's the biggest city in Australia?"
  - "How deep is the Grand Canyon?"
  - "Who invented the zipper?"
  - "How many tablespoons in 3 cups?"
  - "When was the Eiffel Tower built?"
  - "Are peanuts actually nuts?"
  - "How hot is it on Venus?"
  - "What's 18 percent of 64?"
  - "How fast can an ostrich run?"
  - "Who was president after Garfield?"
  - "What's the definition of laconic?"
  - "Why do onions make you cry?"
  - "Is it affect or effect?"
  - "Is Greenland bigger than Mexico?"
  - "What year was Apollo 13?"
  - "Can penguins jump?"
  - "How many symphonies did Beethoven write?"
  - "How do you say butterfly in Spanish?"
  - "Does lightning really never strike twice?"
  - "What do you call a baby llama?"
  - "Sat at the train crossing for 9 minutes."
  - "Highway 12 was bumper to bumper."
  - "Nobody uses a turn signal anymore."
  - "Costco was a zoo."
  - "Picked the slowest checkout lane, naturally."
  - "Mailbox was all coupons."
  - "A garbage truck has been beeping for ages."
  - "Somebody's beagle won't quit howling."
  - "Passed a guy on a unicycle."
  - "The gas pump played ads at me."
  - "There were 2 quarters in the dryer."
  - "Got the spot right by the entrance."
  - "Somebody microwaved fish in the break room."
  - "Deleted 37 spam texts."
  - "Kevin told his golf story again."
  - "Spent a whole call talking on mute."
  - "The vending machine spat my dollar back out."
  - "Pushed on a pull door in front of everybody."
  - "A cardinal just landed on the railing."
  - "The cat's asleep in a shoebox."
  - "That chipmunk has his cheeks totally stuffed."
  - "There are 8 crows on the neighbor's roof."
  - "A rabbit is just sitting on the lawn."
  - "Woodpecker's at it again."
  - "Tiny spider on the ceiling, I'm letting him be."
  - "The cat is glaring at the wall."
  - "Won solitaire in 5 minutes."
  - "This sudoku is kicking my butt."
  - "My tablet wants 14 updates."
  - "Fell down a Wikipedia hole about canals."
  - "Josie is singing to her cereal."
  - "The kids are fighting over the good cushion."
  - "Lucinda's laughing at something in the other room."
  - "Banged my funny bone."
  - "How do four people use this many cups?"
  - "I could use a shave."
  - "My socks don't match."
  - "Pencil lead snapped again."
  - "Nothing beats a warm towel."
  - "It's getting dusty on top of the TV."
  - "This soap smells like a pine forest."
  - "None of these lids fit anything."
  - "The ice maker just scared me."
  - "I've retyped this text 6 times."
  - "My watch says 7,400 steps."
  - "The kid next door is bouncing a basketball nonstop."
  - "There are crumbs in the couch."
  - "Got shampoo in my eye."
  - "Watched a clip of a goat on a trampoline."
  - "My fortune cookie says patience is a virtue."
  - "That plane's flying awfully low."
  - "I can hear the freight whistle."
  - "My shoelace keeps coming undone."
  - "Morgan Freeman should narrate everything."
  - "This magazine is half perfume ads."

routines:
  - {when: morning, weight: 10, say: "{morning}", reply: "Hi there, and a fine morning to you."}
  - {when: morning, weight: 4, say: "Got about {hours} hours of sleep.", reply: "About {hours} hours, then. Go easy on yourself."}
  - {when: morning, weight: 7, work: true, say: "Heading to {job}.", reply: "Drive safely."}
  - {when: morning, weight: 3, say: "Breakfast was {breakfast}.", reply: "That should hold you until noon."}
  - {when: morning, weight: 2, work: true, say: "Kids made the bus.", reply: "Right on schedule."}
  - {when: morning, weight: 2, say: "Gotta leave in {minutes} minutes.", reply: "I'll stay out from underfoot."}
  - {when: morning, weight: 2, say: "Anybody else awake?", reply: "You're the first I've seen."}
  - {when: morning, weight: 2, say: "All quiet last night?", reply: "Nothing stirred."}
  - {when: morning, weight: 2, say: "Coffee's {brewing}.", reply: "First things first."}
  - {when: morning, weight: 1, say: "Hit snooze {few} times.", reply: "You're up now, and that counts."}
  - {when: morning, weight: 2, say: "Remind me what today is?", reply: "Today is {weekday}."}
  - {when: morning, weight: 1, say: "Jumping in the shower.", reply: "I'll be out here."}
  - {when: day, weight: 5, say: "Grabbed {lunch} for lunch.", reply: "Glad you ate something."}
  - {when: day, weight: 3, say: "Making a run to {store}.", reply: "I'll hold the fort."}
  - {when: day, weight: 2, say: "Done at {store}.", reply: "One errand down."}
  - {when: day, weight: 2, say: "Finished {chore}.", reply: "Nice work."}
  - {when: day, weight: 1, work: true, say: "Just stopping by between jobs.", reply: "Nice to have the company."}
  - {when: day, weight: 1, say: "Any packages show up?", reply: "None that I saw."}
  - {when: day, weight: 1, say: "Hey, how's your afternoon?", reply: "Peaceful so far."}
  - {when: day, weight: 1, say: "Gonna lie down for {minutes} minutes.", reply: "I'll keep it down."}
  - {when: evening, weight: 6, say: "{home}", reply: "Good to have you back."}
  - {when: evening, weight: 4, work: true, say: "{so} day on the job.", reply: "Time to put your feet up."}
  - {when: evening, weight: 5, say: "We're having {dinner} tonight.", reply: "Hard to go wrong with {dinner}."}
  - {when: evening, weight: 9, say: "{night}", reply: "Rest well, and I'll see you in the morning."}
  - {when: evening, weight: 2, say: "Homework's done, supposedly.", reply: "Let's hope so."}
  - {when: evening, weight: 2, say: "Putting on {show}.", reply: "Have fun with {show}."}
  - {when: evening, weight: 2, say: "Man, I'm {tired}.", reply: "Sounds like a long one."}
  - {when: evening, weight: 1, say: "Trash is at the curb.", reply: "Ready for pickup."}
  - {when: evening, weight: 1, say: "Dishes are running.", reply: "I thought I heard them."}
  - {when: evening, weight: 2, say: "Anything to report?", reply: "I looked in on the {room}, and all was well."}
  - {when: evening, weight: 1, say: "Garage door's shut.", reply: "Then we're all set."}
  - {when: evening, weight: 1, say: "Any ideas for dinner?", reply: "You could do {dinner}."}
  - {weight: 6, say: "{thanks}", reply: "Any time."}
  - {weight: 4, say: "Got the time?", reply: "The time is {time}."}
  - {weight: 3, say: "How much charge do you have left?", reply: "My battery reads {percent} percent."}
  - {weight: 5, say: "Head over to the {room}{please}.", reply: "Going to the {room} now."}
  - {weight: 3, say: "Get over here{please}.", reply: "Be right there."}
  - {weight: 3, say: "Back to your dock{please}.", reply: "Going to plug in."}
  - {weight: 2, say: "Hold it.", reply: "Holding still."}
  - {weight: 1, say: "Come with me{please}.", reply: "Lead the way."}
  - {weight: 3, say: "Any sign of my {item}?", reply: "I'll keep an eye out for your {item}."}
  - {weight: 1, say: "Got my {item}, call off the search.", reply: "Mystery solved."}
  - {weight: 2, say: "Where'd you go?", reply: "Over here in the {room}."}
  - {weight: 2, say: "Take a peek in the {room}.", reply: "Checking the {room}."}
  - {weight: 1, say: "Scoot over.", reply: "Pardon me."}
  - {weight: 2, say: "How's it going, Grace?", reply: "No complaints here."}
  - {weight: 3, say: "Fed the cat.", reply: "She'll be pleased."}
  - {weight: 1, say: "Going around the block.", reply: "Enjoy the fresh air."}
  - {weight: 2, say: "Getting some {drink}.", reply: "Good idea."}
  - {weight: 2, say: "{okay}", reply: "Very good."}
  - {weight: 1, say: "Forget it.", reply: "Consider it dropped."}
  - {weight: 1, say: "Stay right there.", reply: "I won't budge."}
  - {weight: 1, say: "Move {way} a little.", reply: "Easing {way}."}
  - {weight: 1, say: "Patrol the downstairs.", reply: "Setting off on patrol."}
  - {weight: 1, say: "Is the cat in the {room}?", reply: "She wasn't a little while ago."}
  - {weight: 1, say: "Hush a sec, I have a call.", reply: "Going silent."}
  - {weight: 1, say: "Stepping out for {minutes} minutes.", reply: "Until then."}
  - {weight: 1, say: "Can you hear me?", reply: "Loud and clear."}
  - {weight: 1, say: "Good job, buddy.", reply: "I do my best."}
  - {weight: 1, say: "What are you looking at?", reply: "Only the {room}."}

slots:
  morning: ["Hey, Grace.", "Mornin'.", "Rise and shine.", "Hi Grace!", "Howdy."]
  night: ["Turning in.", "G'night.", "Hitting the hay.", "Lights out, Grace.", "Calling it a day."]
  home: ["Made it home.", "Guess who's back.", "Just got in.", "Hey, we're here."]
  thanks: ["Thanks a lot.", "Appreciate it.", "Thanks, buddy.", "Much obliged.", "Great, thank you."]
  okay: ["Sure.", "Yep.", "Sounds good.", "Nope.", "Gotcha."]
  job: [work, the office, a job site, the field]
  please: ["", "", " please", ", okay"]
  hours: [4, 5, 6, 7, 8, 9]
  minutes: [5, 10, 20, 30, 45]
  few: [two, three, four]
  brewing: ["on", brewing, ready, almost done]
  percent: [15, 22, 29, 37, 44, 50, 57, 66, 73, 79, 85, 92, 98, 100]
  breakfast: [oatmeal, eggs, a bagel, Cheerios, a banana, waffles, hash browns]
  lunch: [a turkey sub, a burrito, last night's leftovers, a burger, chicken salad, ramen, a BLT, a gyro, some trail mix]
  dinner: [tacos, meatloaf, chili, pork chops, takeout, salmon, pot roast, brats, enchiladas, fried rice]
  drink: [water, iced tea, more coffee, seltzer]
  store: [the store, Costco, the bank, the hardware store, Walgreens, the gas station]
  chore: [the laundry, sweeping the garage, the litter box, vacuuming, the yard work, sorting the recycling]
  so: [Long, Easy, Hectic, Decent, Boring, Rough]
  tired: [beat, wiped out, bushed, running on fumes]
  show: [the game, Jeopardy, a western, Survivor, YouTube]
  room: [kitchen, den, mudroom, family room, office, laundry room]
  item: [wallet, cell, cap, truck keys, thermos]
  way: [forward, back, left, right]

replies:
  - "Understood."
  - "I appreciate you sharing that."
  - "Is that so?"
  - "Good to know."
  - "Huh, how about that."
  - "That makes sense."
  - "Go on, I'm all ears."
  - "And what do you make of it?"
  - "Can I help with that somehow?"
  - "What brought that up?"
  - "I'll keep that in mind."
  - "You don't say."
  - "Hm, \"{echo}\". I follow you."
  - "When you say \"{echo}\", what do you mean?"
  - "\"{echo}\", okay."
  - "Right, {echo}. What else is new?"
  - "That was \"{echo}\", wasn't it?"
  - "I'm no expert there, but I like hearing from you."

asides:
  before: ["Man,", "Hey Grace,", "So,", "I tell you,", "Huh,", "Well,"]
  after: ["Heh.", "Whatever.", "Go figure.", "Anyhow.", "So it goes."]

things:
  - {name: thermos, rooms: [kitchen, mudroom, office, null], moves: 4, ask: "Where did my thermos end up?"}
  - {name: cell phone, rooms: [kitchen, den, office, null], moves: 3.5}
  - {name: wallet, rooms: [mudroom, kitchen, null], moves: 3, ask: "Where was my wallet last?"}
  - {name: backpack, rooms: [mudroom, family room, null], moves: 2.5}
  - {name: cap, rooms: [mudroom, den, null], moves: 2.5}
  - {name: tablet, rooms: [family room, kitchen, den], moves: 2, ask: "Where did you see the tablet?"}
  - {name: water bottle, rooms: [kitchen, office, family room], moves: 2}
  - {name: boots, rooms: [mudroom, laundry room, null], moves: 2}
  - {name: lunch box, rooms: [kitchen, mudroom, null], moves: 2}
  - {name: teddy bear, rooms: [family room, den, kitchen], moves: 1.5, ask: "Where's the teddy bear?"}
  - {name: headphones, rooms: [office, den, family room], moves: 1, ask: "Any idea where the headphones are?"}
  - {name: blanket, rooms: [den, family room, laundry room], moves: 1}
  - {name: skateboard, rooms: [mudroom, family room, null], moves: 0.8}
  - {name: broom, rooms: [laundry room, kitchen, mudroom], moves: 0.7}
  - {name: tape measure, rooms: [office, kitchen, null], moves: 0.5, ask: "Where did the tape measure go?"}
  - {name: stapler, rooms: [office, kitchen, family room], moves: 0.4, ask: "Can you tell me where the stapler is?"}
  - {name: step stool, rooms: [kitchen, laundry room, den], moves: 0.4}
  - {name: toolbox, rooms: [mudroom, laundry room, kitchen], moves: 0.2, ask: "Where is the toolbox sitting?"}
  - {name: flashlight, rooms: [laundry room, mudroom, den], moves: 0.05, ask: "Where would I find the flashlight?"}
  - {name: globe, rooms: [office, den], moves: 0.03, ask: "What room has the globe?"}
  - {name: stud finder, rooms: [den], days: [73], ask: "Has the stud finder ever turned up?"}
  - {name: heating pad, rooms: [family room], days: [25, 52], ask: "Where did you notice the heating pad?"}
  - {name: sleeping bag, rooms: [mudroom], days: [140, 144], ask: "Where was the sleeping bag?"}
  - {name: ice cream maker, rooms: [kitchen], days: [201], ask: "When was the ice cream maker out?"}
  - {name: telescope, rooms: [office], days: [249], ask: "Did you run across the telescope?"}
