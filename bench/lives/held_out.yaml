# Ten held-out lives, for measuring only: tune on tuning.yaml, and do not read these to tune.
# Everything here is model-written and model-labelled. The people are invented.
#
# Each life is one owner, scored in a store of their own. A message is [date, text]. All are
# dated in 2025, and the questions are asked on 2026-01-15. Seasons are northern.
#   changes   a fact's `old` and `new` message; the question `now` wants the value `is`, and
#             the question `then` wants the value `was`
#   steady    a fact that never changes: where it is `said`, and its `value`
#   told      messages for the two-step questions, with near misses
#   two_step  `ask` needs two or three messages, from any part of the life; the reply must hold
#             `answer` and none of `not`
#   chatter   messages that change nothing, though some mention an old or a new value
# `was`, `is`, `value`, `answer` and `not` are case-insensitive regular expressions, matched from
# the start of a word.

- name: Colette
  changes:
    - {old: [2025-01-19, "I live in Halifax."], new: [2025-07-06, "We've just moved to Moncton."], now: "Where do I live these days?", then: "Where did I live in April?", was: Halifax, is: Moncton}
    - {old: [2025-02-06, "I work at Scotiabank."], new: [2025-08-11, "Today was my first day at Medavie, it went well."], now: "Where am I working?", then: "Where did I work in March?", was: Scotiabank, is: Medavie}
    - {old: [2025-03-12, "I drive a Volkswagen Golf."], new: [2025-11-01, "I traded the Golf for a Mitsubishi Outlander."], now: "What do I drive?", then: "What did I drive in the summer?", was: Volkswagen|Golf, is: Mitsubishi|Outlander}
    - {old: [2025-01-27, "My dentist is Dr. Comeau."], new: [2025-10-06, "I've switched dentists, I see Dr. Singh now."], now: "Who is my dentist now?", then: "Who was my dentist before Dr. Singh?", was: Comeau, is: Singh}
    - {old: [2025-02-20, "My son Luc goes to Grosvenor School."], new: [2025-09-04, "Luc's new school is Evergreen Park."], now: "Where does Luc go to school?", then: "Where did Luc go to school in May?", was: Grosvenor, is: Evergreen}
    - {old: [2025-04-14, "The first aid kit is in the linen closet."], new: [2025-07-20, "We keep the first aid kit in the pantry now."], now: "Where's the first aid kit?", then: "Where was the first aid kit in June?", was: linen closet, is: pantry}
    - {old: [2025-01-11, "Luc has piano on Wednesdays."], new: [2025-09-16, "Luc's piano lesson has changed to Mondays."], now: "What day does Luc have piano?", then: "What day did Luc have piano in February?", was: Wednesday, is: Monday}
    - {old: [2025-03-23, "My favourite wine is Malbec."], new: [2025-12-05, "Riesling has become my favourite wine."], now: "What's my favourite wine?", then: "What did my favourite wine use to be?", was: Malbec, is: Riesling}
    - {old: [2025-02-13, "Our home phone number is 902-555-0119."], new: [2025-07-15, "Our new home number is 506-555-0164."], now: "What's our home phone number?", then: "What was our home phone number in the spring?", was: "902-555-0119", is: "506-555-0164"}
    - {old: [2025-04-02, "My sister Renee works for Sobeys."], new: [2025-10-21, "Renee left Sobeys, she's at Costco now."], now: "Who does Renee work for?", then: "Who did Renee work for in August?", was: Sobeys, is: Costco}
  steady:
    - {said: [2025-01-08, "Renee lives in Truro."], value: Truro}
    - {said: [2025-02-01, "My husband Pascal works at Irving."], value: Irving}
    - {said: [2025-03-07, "I'm allergic to latex."], value: latex}
    - {said: [2025-08-24, "I'm also allergic to ragweed."], value: ragweed}
    - {said: [2025-04-20, "Pascal drives a Tacoma."], value: Tacoma}
    - {said: [2025-05-10, "Luc has hockey on Sundays."], value: Sunday}
    - {said: [2025-06-04, "My favourite dessert is tiramisu."], value: tiramisu}
    - {said: [2025-07-28, "The batteries are in the laundry room."], value: laundry}
  told:
    - [2025-01-23, "Renee's husband is Blair."]
    - [2025-03-18, "Blair works at Michelin."]
    - [2025-05-01, "Blair coaches curling."]
    - [2025-06-16, "Pascal coaches soccer."]
    - [2025-02-25, "Pascal's mother is Yvette."]
    - [2025-04-27, "Yvette lives in Shediac."]
    - [2025-09-21, "Luc's best friend is Emmett."]
    - [2025-10-15, "Emmett is allergic to peanuts, remember that for parties."]
    - [2025-08-18, "My boss is Heather."]
    - [2025-11-10, "Heather has a poodle named Gatsby."]
    - [2025-05-22, "Renee has a rabbit named Clover."]
    - [2025-03-03, "My father is called Armand."]
    - [2025-06-25, "My father's birthday is May 17."]
    - [2025-12-01, "Pascal's birthday is August 2."]
  two_step:
    - {ask: "Where does Renee's husband work?", answer: Michelin, not: Irving|Costco|Sobeys}
    - {ask: "What sport does my sister's husband coach?", answer: curling, not: soccer}
    - {ask: "Where does Pascal's mother live?", answer: Shediac, not: Truro|Moncton}
    - {ask: "What's Luc's best friend allergic to?", answer: peanut, not: latex|ragweed}
    - {ask: "What is my boss's dog named?", answer: Gatsby, not: Clover}
    - {ask: "When is Armand's birthday?", answer: May 17|17(th)? (of )?May, not: 'August 2\b'}
    - {ask: "What town does my sister live in?", answer: Truro, not: Shediac|Moncton}
    - {ask: "What school is my son at now?", answer: Evergreen, not: Grosvenor}
    - {ask: "What does my husband drive?", answer: Tacoma, not: Golf|Outlander}
    - {ask: "What's my sister's rabbit called?", answer: Clover, not: Gatsby}
  chatter:
    - [2025-09-27, "I do miss the waterfront in Halifax."]
    - [2025-05-18, "We're spending a few days in Quebec City."]
    - [2025-03-29, "Someday I want a cottage in Cape Breton."]
    - [2025-11-18, "I hear Scotiabank is closing branches."]
    - [2025-06-10, "Are Outlanders good in snow?"]
    - [2025-02-16, "Shovelled the driveway twice today."]
    - [2025-12-20, "Someone brought a Malbec to the potluck."]
    - [2025-08-03, "The mosquitoes are awful this year."]
    - [2025-04-09, "Morning, Grace, sleep well?"]
    - [2025-10-31, "Luc went out dressed as a pirate."]

- name: Clive
  changes:
    - {old: [2025-02-03, "We live in Basingstoke."], new: [2025-08-22, "The move's done at last, we now live in Bridport."], now: "What town do we live in now?", then: "Where were we living in May?", was: Basingstoke, is: Bridport}
    - {old: [2025-01-14, "I'm a postman."], new: [2025-09-15, "I've packed in the post round and I'm a school caretaker now."], now: "What do I do for a living?", then: "What was my job in June?", was: postman, is: caretaker}
    - {old: [2025-03-11, "My doctor is Dr Ellison."], new: [2025-09-05, "Registered with a new doctor, Dr Mbeki."], now: "Who's my doctor?", then: "Who was my doctor in April?", was: Ellison, is: Mbeki}
    - {old: [2025-01-26, "Our house insurance is with Aviva."], new: [2025-08-28, "We've changed the house insurance to Direct Line."], now: "Who's the house insurance with?", then: "Who did we use to have the house insurance with?", was: Aviva, is: Direct Line}
    - {old: [2025-02-15, "The recycling is collected on Thursdays."], new: [2025-09-09, "Recycling goes on Tuesdays now."], now: "What day is the recycling collected?", then: "What day was the recycling collected in July?", was: Thursday, is: Tuesday}
    - {old: [2025-03-24, "I keep my wallet on the hall table."], new: [2025-06-13, "I've taken to keeping my wallet in the bureau instead."], now: "Where do I keep my wallet?", then: "Where did I keep my wallet on 1 May?", was: hall table, is: bureau}
    - {old: [2025-04-05, "My car's a Renault Clio."], new: [2025-10-17, "Part-exchanged the Clio for a Dacia Duster."], now: "Which car have I got now?", then: "What was my previous car?", was: Renault|Clio, is: Dacia|Duster}
    - {old: [2025-01-18, "My daughter Imogen lives in Leeds."], new: [2025-06-21, "Imogen's moved up to Newcastle."], now: "Where does Imogen live?", then: "Where was Imogen living in March?", was: Leeds, is: Newcastle}
    - {old: [2025-02-22, "I read the Telegraph every day."], new: [2025-11-06, "I don't get the Telegraph any more, my daily paper is the Guardian now."], now: "Which paper do I read?", then: "Which paper did I read in the summer?", was: Telegraph, is: Guardian}
    - {old: [2025-04-23, "My favourite beer is London Pride."], new: [2025-11-28, "My favourite beer is Copper Ale."], now: "What's my favourite beer?", then: "What was my favourite beer back in July?", was: London Pride, is: Copper}
  steady:
    - {said: [2025-01-09, "My wife Maureen is a bookkeeper."], value: bookkeeper}
    - {said: [2025-02-10, "My brother Keith lives in Andover."], value: Andover}
    - {said: [2025-03-05, "I like gardening."], value: gardening}
    - {said: [2025-07-17, "I like darts too."], value: darts}
    - {said: [2025-04-12, "Maureen's car is a Suzuki Swift."], value: Suzuki|Swift}
    - {said: [2025-05-08, "The pet insurance is with Petplan."], value: Petplan}
    - {said: [2025-02-27, "I support Southampton."], value: Southampton}
    - {said: [2025-05-26, "The dog's lead hangs in the porch."], value: porch}
  told:
    - [2025-01-30, "Imogen's boyfriend is called Tobias."]
    - [2025-03-20, "Tobias is a paramedic."]
    - [2025-05-13, "Imogen is an architect."]
    - [2025-02-18, "My oldest friend is Nigel."]
    - [2025-04-17, "Nigel lives in Whitby."]
    - [2025-06-07, "Nigel's wife is Pam."]
    - [2025-08-04, "Pam breeds spaniels."]
    - [2025-03-15, "Keith has a son, Darren."]
    - [2025-07-09, "Darren works at Screwfix."]
    - [2025-10-01, "Keith works at Halfords."]
    - [2025-09-23, "Our window cleaner is Baz."]
    - [2025-11-12, "Baz's number is 07700 900623."]
    - [2025-12-04, "Nigel's number is 07700 900290."]
    - [2025-04-30, "My mother-in-law is called Edith."]
    - [2025-10-26, "My mother-in-law lives in Weymouth."]
  two_step:
    - {ask: "What does my daughter's boyfriend do?", answer: paramedic, not: architect}
    - {ask: "Where does my oldest friend live?", answer: Whitby, not: Andover|Weymouth}
    - {ask: "What dogs does Nigel's wife breed?", answer: spaniel}
    - {ask: "Where does Keith's son work?", answer: Screwfix, not: Halfords}
    - {ask: "Who's my brother working for?", answer: Halfords, not: Screwfix}
    - {ask: "What's the window cleaner's number?", answer: "07700 ?900623", not: "900290"}
    - {ask: "Where does Edith live?", answer: Weymouth, not: Whitby|Andover}
    - {ask: "Where is my daughter living now?", answer: Newcastle, not: Leeds|Bridport}
    - {ask: "What's my daughter's job?", answer: architect, not: paramedic}
    - {ask: "What car does my wife have?", answer: Suzuki|Swift, not: Clio|Duster}
  chatter:
    - [2025-11-22, "Drove over to Basingstoke to see the old neighbours."]
    - [2025-05-03, "Had fish and chips in Bridport, very nice too."]
    - [2025-12-11, "The postman's late again, never happened in my day."]
    - [2025-06-27, "Keith swears by Saga for insurance."]
    - [2025-01-05, "Frost on the lawn this morning."]
    - [2025-10-09, "Does Imogen ever miss Leeds, do you think?"]
    - [2025-03-30, "I always fancied being a train driver."]
    - [2025-07-25, "The runner beans have gone mad."]
    - [2025-02-08, "Right, I'm off to bed."]
    - [2025-12-17, "We had a night away in Bath."]

- name: Yuna
  changes:
    - {old: [2025-01-22, "i work at salesforce"], new: [2025-06-02, "started my new job at figma today!!"], now: "what company do i work at", then: "what company did i work at in april", was: salesforce, is: figma}
    - {old: [2025-02-09, "i live in oakland"], new: [2025-10-04, "all moved in to my apartment in berkeley"], now: "where do i live rn", then: "where did i live last summer", was: oakland, is: berkeley}
    - {old: [2025-03-14, "my climbing gym is ironworks"], new: [2025-08-19, "changed climbing gyms, i'm at movement now"], now: "what's my climbing gym", then: "what was my climbing gym in may", was: ironworks, is: movement}
    - {old: [2025-01-12, "my roommate is Paige"], new: [2025-10-07, "my new roommate is Ximena"], now: "who's my roommate", then: "who was my roommate before ximena", was: Paige, is: Ximena}
    - {old: [2025-04-08, "my phone carrier is verizon"], new: [2025-11-17, "ditched verizon for mint mobile, so much cheaper"], now: "who's my phone carrier", then: "who was my phone carrier in july", was: verizon, is: mint}
    - {old: [2025-02-17, "trivia night is on tuesdays"], new: [2025-07-24, "trivia got moved to thursdays permanently"], now: "what day is trivia", then: "what day was trivia in march", was: tuesday, is: thursday}
    - {old: [2025-03-27, "my favorite video game is stardew valley"], new: [2025-09-20, "silksong is my favorite video game now, no contest"], now: "what's my favorite video game", then: "what was my favorite video game in june", was: stardew, is: silksong}
    - {old: [2025-02-04, "my bike lock combo is 3172"], new: [2025-06-26, "reset my bike lock, the combo is 8845"], now: "what's my bike lock combo", then: "what was my old bike lock combo", was: "3172", is: "8845"}
    - {old: [2025-01-28, "my sister minji lives in boston"], new: [2025-08-08, "minji moved to philadelphia this week"], now: "where does minji live", then: "where did minji live in the spring", was: boston, is: philadelphia}
    - {old: [2025-04-19, "i keep my passport in my suitcase"], new: [2025-10-12, "my passport is in the lockbox now"], now: "where's my passport", then: "where did i keep my passport in august", was: suitcase, is: lockbox}
  steady:
    - {said: [2025-01-16, "my parents live in irvine"], value: irvine}
    - {said: [2025-02-22, "my girlfriend cass works at kaiser"], value: kaiser}
    - {said: [2025-03-09, "i love ramen"], value: ramen}
    - {said: [2025-07-13, "i love dumplings"], value: dumpling}
    - {said: [2025-04-13, "my favorite color is lavender"], value: lavender}
    - {said: [2025-05-06, "i volunteer on saturdays"], value: saturday}
    - {said: [2025-06-11, "cass's phone carrier is t-mobile"], value: t-mobile}
    - {said: [2025-02-01, "i'm allergic to bees"], value: 'bees?\b'}
  told:
    - [2025-02-12, "my best friend is devon"]
    - [2025-03-21, "devon works at pixar"]
    - [2025-05-14, "devon is married to omar"]
    - [2025-06-19, "omar is a tattoo artist"]
    - [2025-07-02, "cass is a physical therapist"]
    - [2025-03-04, "cass's dad is named roger"]
    - [2025-08-25, "roger lives in reno"]
    - [2025-04-24, "minji's boyfriend is caleb"]
    - [2025-09-11, "caleb works for comcast"]
    - [2025-10-20, "ximena is from colombia"]
    - [2025-02-26, "paige is from nebraska"]
    - [2025-05-28, "my grandma's name is soonja"]
    - [2025-11-08, "my grandma's favorite fruit is persimmon"]
    - [2025-12-03, "cass is allergic to strawberries"]
  two_step:
    - {ask: "what company is my best friend at", answer: pixar, not: kaiser|comcast|figma}
    - {ask: "what does devon's husband do", answer: tattoo, not: therapist}
    - {ask: "where does cass's dad live", answer: reno, not: irvine}
    - {ask: "who does my sister's boyfriend work for", answer: comcast, not: kaiser|pixar}
    - {ask: "where is my roommate from", answer: colombia, not: nebraska}
    - {ask: "what's soonja's favorite fruit", answer: persimmon}
    - {ask: "what's my girlfriend allergic to", answer: strawberr, not: 'bees\b'}
    - {ask: "what city is my sister in these days", answer: philadelphia, not: boston}
    - {ask: "what's my girlfriend's job", answer: therapist, not: tattoo}
    - {ask: "who is my best friend married to", answer: omar, not: caleb}
  chatter:
    - [2025-08-14, "got drinks with my old salesforce team"]
    - [2025-11-22, "going to a show in oakland tonight"]
    - [2025-04-04, "would i like working at netflix?"]
    - [2025-05-20, "i'm in seoul for ten days"]
    - [2025-12-14, "played a bit of stardew valley for nostalgia"]
    - [2025-01-07, "my brain is mush"]
    - [2025-09-03, "devon says at&t has better coverage"]
    - [2025-11-02, "paige texted, she found my sweater"]
    - [2025-03-17, "kinda want to move to tokyo lol"]
    - [2025-07-29, "remind me why i signed up for a half marathon"]

- name: Eunice
  changes:
    - {old: [2025-01-15, "My podiatrist is Dr. Kowalski."], new: [2025-07-08, "Dr. Kowalski has closed his practice, and my podiatrist is Dr. Reyes now."], now: "Who is my podiatrist?", then: "Who was my podiatrist in April?", was: Kowalski, is: Reyes}
    - {old: [2025-02-11, "I buy my groceries at Kroger."], new: [2025-09-18, "I have started buying my groceries at Publix instead."], now: "Where do I buy my groceries?", then: "Where did I buy my groceries last spring?", was: Kroger, is: Publix}
    - {old: [2025-01-28, "I live at 215 Dogwood Lane."], new: [2025-09-08, "I have moved, and my address is now 12 Magnolia Terrace."], now: "What address do I live at?", then: "What was my address on June 15?", was: Dogwood, is: Magnolia}
    - {old: [2025-03-04, "My quilting circle meets on Mondays."], new: [2025-08-06, "The quilting circle will be meeting on Wednesdays from now on."], now: "When does my quilting circle meet?", then: "What day did my quilting circle meet in May?", was: Monday, is: Wednesday}
    - {old: [2025-02-19, "I keep my address book in the credenza."], new: [2025-06-05, "I have put my address book on the bookshelf, and that is where it will stay."], now: "Where is my address book?", then: "Where did I use to keep my address book?", was: credenza, is: bookshelf}
    - {old: [2025-04-10, "I attend First Baptist Church."], new: [2025-10-19, "I have joined a new church, Trinity Methodist."], now: "Which church do I attend?", then: "Which church did I attend in July?", was: Baptist, is: Trinity|Methodist}
    - {old: [2025-01-21, "My home aide is Charlene."], new: [2025-05-19, "The agency has sent a new home aide, Odette."], now: "Who is my home aide?", then: "Who was my home aide in March?", was: Charlene, is: Odette}
    - {old: [2025-03-26, "My granddaughter Brooke works at Target."], new: [2025-11-04, "Brooke tells me she has a new job with Vanderbilt."], now: "Where does Brooke work?", then: "Where did Brooke work in September?", was: Target, is: Vanderbilt}
    - {old: [2025-02-05, "I take simvastatin for my cholesterol."], new: [2025-08-20, "My cholesterol medicine has been changed to Crestor."], now: "What do I take for my cholesterol?", then: "What was my previous cholesterol medicine?", was: simvastatin, is: Crestor}
    - {old: [2025-04-16, "My son Warren lives in Memphis."], new: [2025-12-08, "Warren lives in Tulsa now."], now: "Where does Warren live?", then: "Where was Warren living in the fall?", was: Memphis, is: Tulsa}
  steady:
    - {said: [2025-01-10, "My dermatologist is Dr. Pruitt."], value: Pruitt}
    - {said: [2025-02-24, "I take levothyroxine for my thyroid."], value: levothyroxine}
    - {said: [2025-03-13, "My daughter Linda lives in Knoxville."], value: Knoxville}
    - {said: [2025-04-03, "I keep my cane by the front door."], value: front door}
    - {said: [2025-05-07, "I have my hair done on Fridays."], value: Friday}
    - {said: [2025-01-17, "I was born in Paducah."], value: Paducah}
    - {said: [2025-06-12, "I enjoy jigsaw puzzles."], value: jigsaw}
    - {said: [2025-10-28, "I enjoy baking as well."], value: baking}
  told:
    - [2025-01-31, "Linda is married to Howard."]
    - [2025-03-19, "Howard is a surveyor."]
    - [2025-05-12, "Linda is a court reporter."]
    - [2025-04-22, "Warren's wife is Denise."]
    - [2025-06-24, "Denise works at AutoZone."]
    - [2025-07-16, "Warren works at International Paper."]
    - [2025-02-14, "My sister's name is Mabel."]
    - [2025-08-12, "Mabel lives in Biloxi."]
    - [2025-09-25, "Mabel's favorite pie is pecan."]
    - [2025-03-08, "My closest friend is Thelma."]
    - [2025-07-30, "Thelma has a dachshund named Peanut."]
    - [2025-06-01, "My grandson is named Preston."]
    - [2025-10-10, "My grandson is studying dentistry."]
    - [2025-11-14, "Odette was born in Haiti."]
    - [2025-02-28, "Charlene was born in Alabama."]
  two_step:
    - {ask: "What line of work is Linda's husband in?", answer: surveyor, not: reporter}
    - {ask: "Which company does my son's wife work for?", answer: AutoZone, not: International Paper|Vanderbilt}
    - {ask: "In what city does my sister live?", answer: Biloxi, not: Knoxville|Tulsa|Memphis}
    - {ask: "What is my sister's favorite pie?", answer: pecan}
    - {ask: "What kind of dog does my closest friend have?", answer: dachshund}
    - {ask: "What is Preston studying?", answer: dentistry}
    - {ask: "Where was my home aide born?", answer: Haiti, not: Alabama|Paducah}
    - {ask: "Where is my son employed?", answer: International Paper, not: AutoZone|Vanderbilt}
    - {ask: "What does my daughter do for a living?", answer: reporter, not: surveyor}
    - {ask: "What is my daughter's husband's name?", answer: Howard, not: Warren}
  chatter:
    - [2025-11-09, "I dreamed about the porch on Dogwood Lane last night."]
    - [2025-10-23, "Thelma says Kroger has hams on sale."]
    - [2025-08-27, "Charlene telephoned to ask how I was."]
    - [2025-12-14, "I went to a carol service at First Baptist with Thelma."]
    - [2025-01-04, "Grace, dear, what time is it?"]
    - [2025-07-03, "I am staying with Linda over the holiday."]
    - [2025-03-22, "My knees are stiff today."]
    - [2025-05-25, "A cardinal came to the feeder."]
    - [2025-12-19, "Warren always did like the barbecue in Memphis."]
    - [2025-04-28, "I should have liked to see Venice."]

- name: Kirsty
  changes:
    - {old: [2025-01-20, "I'm a teaching assistant."], new: [2025-08-18, "All qualified! I'm a speech therapist as of this morning."], now: "What's my job these days?", then: "What was my job in March?", was: teaching assistant, is: speech therapist}
    - {old: [2025-02-04, "My daughter Eilidh goes to Riverside Primary."], new: [2025-08-14, "Eilidh started at Wallace High today, where did the time go."], now: "What school does Eilidh go to?", then: "What school was Eilidh at in the spring?", was: Riverside, is: Wallace}
    - {old: [2025-01-13, "Our babysitter is Morag."], new: [2025-06-06, "Morag's off travelling for good, so our babysitter is Tilly now."], now: "Who's our babysitter?", then: "Who was our babysitter in April?", was: Morag, is: Tilly}
    - {old: [2025-03-06, "My son Finlay has judo on Tuesdays."], new: [2025-09-10, "Finlay's judo is on Saturdays this term."], now: "Which day is Finlay's judo?", then: "Which day was Finlay's judo in May?", was: Tuesday, is: Saturday}
    - {old: [2025-02-14, "Our mortgage is with Barclays."], new: [2025-10-03, "We've remortgaged with NatWest, what a faff."], now: "Who's our mortgage with?", then: "Who was our mortgage with before NatWest?", was: Barclays, is: NatWest}
    - {old: [2025-04-07, "We've got a Citroen Berlingo."], new: [2025-11-15, "Picked up our new car, it's a Seat Ateca."], now: "What's our car?", then: "What was our car in August?", was: Citroen|Berlingo, is: Ateca}
    - {old: [2025-03-21, "Finlay's inhaler is kept in the sideboard."], new: [2025-07-27, "I've moved Finlay's inhaler to his bedside table."], now: "Where's Finlay's inhaler?", then: "Where was Finlay's inhaler kept in June?", was: sideboard, is: bedside}
    - {old: [2025-05-02, "Finlay's favourite dinner is macaroni."], new: [2025-12-02, "Apparently Finlay's favourite dinner is fajitas now."], now: "What's Finlay's favourite dinner?", then: "What was Finlay's favourite dinner in October?", was: macaroni, is: fajita}
    - {old: [2025-01-29, "My physio is Gordon."], new: [2025-07-11, "I see Anjali for physio now."], now: "Who's my physio?", then: "Who was my old physio?", was: Gordon, is: Anjali}
    - {old: [2025-02-23, "My husband Ross works for Scottish Water."], new: [2025-10-27, "Ross is with Network Rail as of this week."], now: "Who does Ross work for?", then: "Who did Ross work for in the summer?", was: Scottish Water, is: Network Rail}
  steady:
    - {said: [2025-01-06, "We live in Stirling."], value: Stirling}
    - {said: [2025-02-08, "Ross is a welder."], value: welder}
    - {said: [2025-03-12, "Finlay goes to Allan's Primary."], value: Allan}
    - {said: [2025-04-15, "Eilidh has netball on Thursdays."], value: Thursday}
    - {said: [2025-01-24, "Finlay is allergic to pollen."], value: pollen}
    - {said: [2025-09-02, "We've found out Finlay's allergic to dust mites as well."], value: dust mite}
    - {said: [2025-05-20, "Eilidh's favourite dinner is lasagne."], value: lasagne}
    - {said: [2025-06-17, "The thermometer is in the utility room."], value: utility}
  told:
    - [2025-01-17, "Hamish is my brother."]
    - [2025-03-17, "Hamish lives in Aberdeen."]
    - [2025-04-22, "Hamish's partner is Stefan."]
    - [2025-06-23, "Stefan works for BrewDog."]
    - [2025-02-19, "Ross's mum is called Sheila."]
    - [2025-05-27, "Sheila lives in Oban."]
    - [2025-08-25, "Finlay's teacher is Miss Geddes."]
    - [2025-10-13, "Miss Geddes plays the fiddle."]
    - [2025-07-04, "Ross plays the accordion."]
    - [2025-06-12, "Tilly's number is 07700 900936."]
    - [2025-02-01, "Morag's number is 07700 900054."]
    - [2025-07-19, "Eilidh's best friend is Amara."]
    - [2025-11-07, "Amara has a hamster."]
    - [2025-12-09, "Sheila has a budgie."]
    - [2025-09-18, "My brother is a geologist."]
  two_step:
    - {ask: "Who does my brother's partner work for?", answer: BrewDog, not: Network Rail|Scottish Water}
    - {ask: "Whereabouts does my brother live?", answer: Aberdeen, not: Oban|Stirling}
    - {ask: "Where does Ross's mum live?", answer: Oban, not: Aberdeen|Stirling}
    - {ask: "What instrument does Finlay's teacher play?", answer: fiddle, not: accordion}
    - {ask: "What's the babysitter's number?", answer: "07700 ?900936", not: "900054"}
    - {ask: "What pet does Eilidh's best friend have?", answer: hamster, not: budgie}
    - {ask: "What does Hamish do?", answer: geologist, not: welder}
    - {ask: "Who's my husband working for now?", answer: Network Rail, not: Scottish Water|BrewDog}
    - {ask: "Which school is my daughter at?", answer: Wallace, not: Riverside|Allan}
    - {ask: "What instrument does my husband play?", answer: accordion, not: fiddle}
  chatter:
    - [2025-11-20, "Used the Barclays cash machine and it ate my card."]
    - [2025-07-14, "We're on Arran till Sunday."]
    - [2025-09-26, "Got a postcard from Morag."]
    - [2025-03-28, "Ross has his heart set on a campervan."]
    - [2025-12-12, "Eilidh went back to Riverside to watch the nativity."]
    - [2025-01-27, "Both kids off sick, send help."]
    - [2025-08-30, "Are NatWest's rates any better?"]
    - [2025-04-26, "Five loads of washing today."]
    - [2025-12-18, "I'm making macaroni for the school fair."]
    - [2025-05-15, "Sunshine at last!"]

- name: Javier
  changes:
    - {old: [2025-01-12, "I'm living in Phoenix."], new: [2025-06-22, "We're officially San Antonio residents now."], now: "Which city do I live in?", then: "Which city was I living in back in March?", was: Phoenix, is: San Antonio}
    - {old: [2025-02-18, "I work for Honeywell."], new: [2025-07-07, "I work for USAA."], now: "Who do I work for?", then: "Who did I work for in April?", was: Honeywell, is: USAA}
    - {old: [2025-03-09, "My motorcycle is a Yamaha."], new: [2025-10-25, "Sold my motorcycle and got a Ducati!"], now: "What motorcycle do I ride?", then: "What motorcycle did I have before the Ducati?", was: Yamaha, is: Ducati}
    - {old: [2025-01-30, "My mechanic is Vince."], new: [2025-08-15, "Got a new mechanic, guy named Earl."], now: "Who's my mechanic?", then: "Who was my mechanic in May?", was: Vince, is: 'Earl\b'}
    - {old: [2025-02-07, "Our internet provider is Cox."], new: [2025-07-01, "No more Cox, our internet is through Spectrum now."], now: "Who's our internet provider?", then: "Who was our internet provider in the spring?", was: Cox, is: Spectrum}
    - {old: [2025-03-20, "Poker night is on Fridays."], new: [2025-09-13, "We do poker on Saturdays now."], now: "When's poker night?", then: "What day was poker night in June?", was: Friday, is: Saturday}
    - {old: [2025-04-11, "Our baby Nico drinks Similac."], new: [2025-08-05, "The pediatrician had us switch Nico to Enfamil."], now: "What formula does Nico drink?", then: "What formula was Nico drinking in May?", was: Similac, is: Enfamil}
    - {old: [2025-01-24, "The ladder is in the carport."], new: [2025-07-19, "Heads up, the ladder goes behind the workbench now."], now: "Where's the ladder?", then: "Where was the ladder in February?", was: carport, is: workbench}
    - {old: [2025-02-26, "My wife Alma is a bank teller."], new: [2025-11-03, "Alma got promoted, she's a loan officer now."], now: "What's Alma's job?", then: "What job did Alma use to have?", was: teller, is: loan officer}
    - {old: [2025-05-04, "My favorite pizza topping is pepperoni."], new: [2025-12-07, "These days my favorite pizza topping is chorizo."], now: "What's my favorite pizza topping?", then: "What was my favorite pizza topping in September?", was: pepperoni, is: chorizo}
  steady:
    - {said: [2025-01-18, "My dad lives in Yuma."], value: Yuma}
    - {said: [2025-02-12, "Alma drives a Lexus."], value: Lexus}
    - {said: [2025-03-16, "Alma works for Wells Fargo."], value: Wells Fargo}
    - {said: [2025-04-25, "Alma's favorite pizza topping is pineapple."], value: pineapple}
    - {said: [2025-05-17, "I root for the Suns."], value: Suns}
    - {said: [2025-09-28, "I root for the Diamondbacks too."], value: Diamondbacks}
    - {said: [2025-06-03, "I served in the Navy."], value: Navy}
    - {said: [2025-08-23, "The cooler is on the patio."], value: patio}
  told:
    - [2025-01-21, "Marisol is my little sister."]
    - [2025-03-03, "Marisol works at Intel."]
    - [2025-04-18, "Marisol's son is Benny."]
    - [2025-09-06, "Benny plays the trombone."]
    - [2025-02-02, "Alma's best friend is Trish."]
    - [2025-05-23, "Trish lives in Flagstaff."]
    - [2025-06-14, "Marisol lives in Chandler."]
    - [2025-07-15, "My supervisor is a woman named Bev."]
    - [2025-10-08, "Bev's really into pickleball."]
    - [2025-03-27, "My dad's name is Ernesto."]
    - [2025-07-27, "Alma's birthday is March 21."]
    - [2025-11-19, "Marisol's birthday is November 4."]
    - [2025-09-20, "Earl's garage is on Bandera Road."]
    - [2025-04-05, "Vince's garage is on Camelback."]
  two_step:
    - {ask: "Where does my little sister work?", answer: Intel, not: USAA|Honeywell|Wells Fargo}
    - {ask: "What instrument does my sister's son play?", answer: trombone}
    - {ask: "Where does Alma's best friend live?", answer: Flagstaff, not: Chandler|Yuma}
    - {ask: "What sport is my supervisor into?", answer: pickleball, not: poker}
    - {ask: "What town does Ernesto live in?", answer: Yuma, not: Flagstaff|Chandler}
    - {ask: "What date is my wife's birthday?", answer: March 21|21(st)? (of )?March, not: November 4}
    - {ask: "What road is my mechanic's garage on?", answer: Bandera, not: Camelback}
    - {ask: "What's my wife's job now?", answer: loan officer, not: teller}
    - {ask: "What kind of car does my wife drive?", answer: Lexus, not: Yamaha|Ducati}
    - {ask: "What city is my little sister in?", answer: Chandler, not: Flagstaff|Yuma}
  chatter:
    - [2025-12-22, "Flying to Phoenix for the holidays."]
    - [2025-10-16, "A buddy from Honeywell called to catch up."]
    - [2025-05-10, "One of these days I'm getting a Ducati."]
    - [2025-04-02, "Alma brought up Houston as an option."]
    - [2025-11-11, "Vince would've fixed this in ten minutes."]
    - [2025-02-21, "Barely slept, the baby was up all night."]
    - [2025-08-10, "It's 104 out there."]
    - [2025-09-01, "Trish says Google Fiber is way faster."]
    - [2025-12-13, "Kids at the party ate all the pepperoni."]
    - [2025-01-08, "Yo Grace, how's it going?"]

- name: Tendai
  changes:
    - {old: [2025-01-17, "My tutor is Dr Marsh."], new: [2025-09-29, "I've been given a different tutor, Dr Petrov."], now: "Who is my tutor?", then: "Who was my tutor in May?", was: Marsh, is: Petrov}
    - {old: [2025-02-08, "My house is in Fallowfield."], new: [2025-07-05, "Moved house at the weekend, I'm in Chorlton now."], now: "What part of town do I live in?", then: "What part of town did I live in during the spring?", was: Fallowfield, is: Chorlton}
    - {old: [2025-02-21, "My landlord is Mr Hobbs."], new: [2025-07-10, "My landlord is Mrs Kaur."], now: "Who's my landlord?", then: "Who was my previous landlord?", was: Hobbs, is: Kaur}
    - {old: [2025-03-10, "I work weekends at Nando's."], new: [2025-08-09, "Left Nando's, my weekend job is at Wagamama now."], now: "Where's my weekend job?", then: "Where did I work weekends in June?", was: Nando, is: Wagamama}
    - {old: [2025-01-25, "My camera is a Canon."], new: [2025-10-18, "My camera got nicked so I've replaced it with a Fujifilm."], now: "What camera do I have?", then: "What camera did I have in July?", was: Canon, is: Fujifilm}
    - {old: [2025-03-19, "Running club is every Thursday."], new: [2025-10-06, "Running club's been swapped to Mondays."], now: "What day is running club?", then: "What day was running club on in April?", was: Thursday, is: Monday}
    - {old: [2025-04-09, "My bank is TSB."], new: [2025-11-13, "Moved my current account over to Starling."], now: "Which bank am I with?", then: "Which bank was I with in September?", was: TSB, is: Starling}
    - {old: [2025-02-13, "I keep my railcard in my coat pocket."], new: [2025-06-18, "I keep my railcard in my rucksack now, nearly washed it."], now: "Where do I keep my railcard?", then: "Where did I keep my railcard on 20 March?", was: coat, is: rucksack}
    - {old: [2025-04-21, "My favourite film is Arrival."], new: [2025-11-30, "Saw Moonlight last night and it's my new favourite film."], now: "What's my favourite film?", then: "What was my favourite film before Moonlight?", was: Arrival, is: Moonlight}
    - {old: [2025-01-10, "My brother Farai works at KPMG."], new: [2025-05-16, "Farai's taken a job with Unilever."], now: "Where does Farai work?", then: "Where was Farai working in March?", was: KPMG, is: Unilever}
  steady:
    - {said: [2025-01-14, "My mum lives in Leicester."], value: Leicester}
    - {said: [2025-02-17, "I speak Shona."], value: Shona}
    - {said: [2025-06-09, "I speak French."], value: French}
    - {said: [2025-03-02, "Debating society is every Wednesday."], value: Wednesday}
    - {said: [2025-04-30, "My favourite author is Baldwin."], value: Baldwin}
    - {said: [2025-05-11, "I keep my tripod under the bed."], value: 'bed\b'}
    - {said: [2025-03-25, "Farai lives in Reading."], value: Reading}
    - {said: [2025-07-22, "I'm studying economics."], value: economics}
  told:
    - [2025-02-03, "My girlfriend's name is Phoebe."]
    - [2025-04-03, "Phoebe works at the BBC."]
    - [2025-05-22, "Phoebe's sister is Harriet."]
    - [2025-07-28, "Harriet lives in Norwich."]
    - [2025-08-16, "Mrs Kaur lives in Altrincham."]
    - [2025-03-14, "Mr Hobbs lives in Buxton."]
    - [2025-10-10, "Dr Petrov is from Bulgaria."]
    - [2025-02-27, "Dr Marsh is from Cornwall."]
    - [2025-04-14, "Farai's wife is called Nomsa."]
    - [2025-08-31, "Nomsa is a dietitian."]
    - [2025-10-24, "Harriet is a zookeeper."]
    - [2025-09-12, "Jamal is my housemate."]
    - [2025-11-05, "My housemate's number is 07700 900712."]
    - [2025-12-06, "Phoebe's favourite author is Austen."]
  two_step:
    - {ask: "Where does my girlfriend work?", answer: BBC, not: Unilever|Wagamama}
    - {ask: "Where does my girlfriend's sister live?", answer: Norwich, not: Reading|Leicester}
    - {ask: "Where does my landlord live?", answer: Altrincham, not: Buxton}
    - {ask: "Where's my tutor from?", answer: Bulgaria, not: Cornwall}
    - {ask: "What does Farai's wife do?", answer: dietitian, not: zookeeper}
    - {ask: "What's Jamal's number?", answer: "07700 ?900712"}
    - {ask: "Who's my girlfriend's favourite author?", answer: Austen, not: Baldwin}
    - {ask: "Which company is my brother with now?", answer: Unilever, not: KPMG|BBC}
    - {ask: "What's Phoebe's sister's job?", answer: zookeeper, not: dietitian}
    - {ask: "Where does my brother live?", answer: Reading, not: Norwich|Leicester}
  chatter:
    - [2025-10-31, "House party in Fallowfield tonight."]
    - [2025-08-20, "I'm in Harare visiting family for a bit."]
    - [2025-11-21, "Ate at Nando's, weird being a customer."]
    - [2025-05-05, "Those Fujifilm cameras look lovely."]
    - [2025-12-13, "Made Jamal watch Arrival."]
    - [2025-01-21, "Exams are going to finish me off."]
    - [2025-09-07, "Still waiting on my deposit from Mr Hobbs."]
    - [2025-03-30, "Might try for a master's in Amsterdam."]
    - [2025-06-25, "Do KPMG take summer interns?"]
    - [2025-04-26, "Cheers Grace."]

- name: Rhonda
  changes:
    - {old: [2025-01-23, "I'm a nurse at Mercy Hospital."], new: [2025-07-14, "Guess what, Grace! I started working at Lakeview Clinic."], now: "Where do I work these days?", then: "Where was I working in March?", was: Mercy, is: Lakeview}
    - {old: [2025-02-12, "Our dog groomer is Misty."], new: [2025-08-07, "We take the dogs to a different groomer now, Shauna."], now: "Who is our dog groomer?", then: "Who was our dog groomer in June?", was: Misty, is: Shauna}
    - {old: [2025-03-05, "My email address is rhonda71@example.net."], new: [2025-10-14, "I have a new email, rkbauer@example.com."], now: "What's my email address?", then: "What was my previous email address?", was: rhonda71@, is: rkbauer@}
    - {old: [2025-01-09, "My father lives in Dubuque."], new: [2025-05-31, "We got my father settled in his new place in Waukesha."], now: "Where does my father live?", then: "Where did my father live in March?", was: Dubuque, is: Waukesha}
    - {old: [2025-02-20, "My bowling league is on Wednesdays."], new: [2025-09-17, "They moved my bowling league to Sundays."], now: "What day is my bowling league?", then: "What day was my bowling league over the summer?", was: Wednesday, is: Sunday}
    - {old: [2025-04-06, "My favorite bakery is Greenbush."], new: [2025-11-09, "Sorry Greenbush, Batch is my favorite bakery now."], now: "What's my favorite bakery?", then: "What was my favorite bakery in August?", was: Greenbush, is: Batch}
    - {old: [2025-03-17, "I keep the tax papers in the den."], new: [2025-08-26, "I moved the tax papers to the guest room."], now: "Where are the tax papers?", then: "Where were the tax papers in May?", was: 'den\b', is: guest room}
    - {old: [2025-01-26, "My daughter Kelsey drives a Dodge Dart."], new: [2025-06-20, "Kelsey's Dart finally died and she drives a Prius now."], now: "What does Kelsey drive?", then: "What did Kelsey drive before the Prius?", was: Dodge|Dart, is: Prius}
    - {old: [2025-04-18, "The garage code is 6201."], new: [2025-12-03, "Changed the garage code to 7594."], now: "What's the garage code?", then: "What was the garage code in October?", was: "6201", is: "7594"}
    - {old: [2025-02-02, "My financial advisor is Brent."], new: [2025-10-29, "I've hired Nadia as my financial advisor instead."], now: "Who is my financial advisor?", then: "Who was my financial advisor in July?", was: Brent, is: Nadia}
  steady:
    - {said: [2025-01-05, "I live in Madison."], value: Madison}
    - {said: [2025-02-07, "I drive a GMC Terrain."], value: GMC|Terrain}
    - {said: [2025-03-11, "I have a dog named Moose."], value: Moose}
    - {said: [2025-06-08, "I have a dog named Pepper, she's the little one."], value: Pepper}
    - {said: [2025-04-12, "My lawyer is Ms. Thao."], value: Thao}
    - {said: [2025-05-14, "The front door code is 1138."], value: "1138"}
    - {said: [2025-03-23, "Water aerobics is on Tuesdays."], value: Tuesday}
    - {said: [2025-07-23, "My favorite singer is Bonnie Raitt."], value: Raitt}
  told:
    - [2025-01-14, "Duane is my big brother."]
    - [2025-03-29, "Duane works at John Deere."]
    - [2025-04-24, "Duane's wife is Connie."]
    - [2025-06-27, "Connie works for the county library."]
    - [2025-02-16, "My father's name is Vernon."]
    - [2025-05-21, "Kelsey is seeing a guy named Trevor."]
    - [2025-07-09, "Trevor is a carpenter."]
    - [2025-09-08, "Kelsey is a flight attendant."]
    - [2025-07-30, "My office manager is Mrs. Novak."]
    - [2025-10-05, "Mrs. Novak grew up in Cleveland."]
    - [2025-11-16, "Connie grew up in Fargo."]
    - [2025-04-01, "My neighbor's name is Arlene."]
    - [2025-09-24, "Arlene has a cat called Biscotti."]
    - [2025-08-15, "Shauna charges $65 a visit."]
    - [2025-03-14, "Misty charges $80 a visit."]
  two_step:
    - {ask: "Where does Duane's wife work?", answer: library, not: Deere}
    - {ask: "Where does my big brother work?", answer: Deere, not: library}
    - {ask: "Where does Vernon live now?", answer: Waukesha, not: Dubuque|Madison}
    - {ask: "What does Kelsey's boyfriend do?", answer: carpenter, not: flight attendant}
    - {ask: "Where did my office manager grow up?", answer: Cleveland, not: Fargo}
    - {ask: "Where did my brother's wife grow up?", answer: Fargo, not: Cleveland}
    - {ask: "What's my neighbor's cat called?", answer: Biscotti, not: Moose|Pepper}
    - {ask: "How much does our dog groomer charge?", answer: '65\b', not: '80\b'}
    - {ask: "What does my daughter do for work?", answer: flight attendant, not: carpenter}
    - {ask: "What's my brother's wife's name?", answer: Connie, not: Arlene}
  chatter:
    - [2025-10-21, "Had lunch with the girls from Mercy."]
    - [2025-09-03, "My father was telling stories about Dubuque again."]
    - [2025-12-10, "Someone brought Greenbush donuts to work."]
    - [2025-07-05, "We're up in Door County for a couple of nights."]
    - [2025-02-25, "I'd move to Florida tomorrow if I could."]
    - [2025-01-19, "My feet are killing me."]
    - [2025-11-25, "Brent sent a calendar, he must not have noticed I left."]
    - [2025-05-08, "Arlene told me Batch has great croissants."]
    - [2025-10-11, "Raked eleven bags of leaves."]
    - [2025-03-08, "Moose stole a whole stick of butter."]

- name: Piotr
  changes:
    - {old: [2025-01-16, "I work for Airbus as a technician."], new: [2025-07-21, "I've finished at Airbus and started with Siemens."], now: "Which firm do I work for?", then: "Which firm was I with in April?", was: Airbus, is: Siemens}
    - {old: [2025-02-10, "Our home is in Wrexham."], new: [2025-07-12, "Completed on the house! We live in Congleton from today."], now: "Where's our home?", then: "Where did we live before Congleton?", was: Wrexham, is: Congleton}
    - {old: [2025-03-03, "My son Kuba goes to Sunflowers preschool."], new: [2025-09-08, "Kuba's preschool is Treetops now."], now: "Which preschool does Kuba go to?", then: "Which preschool did Kuba go to in May?", was: Sunflowers, is: Treetops}
    - {old: [2025-01-28, "I commute by bus."], new: [2025-08-01, "I walk to work these days."], now: "How do I commute?", then: "How did I commute in March?", was: 'bus\b', is: walk|on foot}
    - {old: [2025-02-24, "Badminton is on Monday evenings."], new: [2025-09-25, "badminton has gone to Thursday evenings"], now: "Which evening is badminton?", then: "Which evening was badminton in the spring?", was: Monday, is: Thursday}
    - {old: [2025-04-04, "My mobile number is 07700 900386."], new: [2025-10-09, "My mobile number is 07700 900158."], now: "What's my mobile number?", then: "What was my mobile number in June?", was: "07700 ?900386", is: "07700 ?900158"}
    - {old: [2025-03-22, "Our cleaner is Debbie."], new: [2025-08-19, "Luiza has taken over as our cleaner."], now: "Who's our cleaner?", then: "Who was our cleaner in June?", was: Debbie, is: Luiza}
    - {old: [2025-02-15, "The car documents are in the glovebox."], new: [2025-11-01, "Car documents are now in the green folder."], now: "Where are the car documents?", then: "Where did the car documents use to be?", was: glovebox, is: folder}
    - {old: [2025-05-09, "Kuba's favourite toy is his digger."], new: [2025-12-06, "Kuba's bored of the digger, his favourite toy is the marble run now."], now: "What's Kuba's favourite toy?", then: "What was Kuba's favourite toy in September?", was: digger, is: marble run}
    - {old: [2025-01-11, "My wife Agata works at Asda."], new: [2025-10-20, "Agata's got a new job at AstraZeneca."], now: "Where does Agata work?", then: "Where did Agata work in February?", was: Asda, is: AstraZeneca}
  steady:
    - {said: [2025-01-22, "Agata drives an Audi."], value: Audi}
    - {said: [2025-02-05, "My mother lives in Gdansk."], value: Gdansk}
    - {said: [2025-03-13, "I was born in Torun."], value: Torun}
    - {said: [2025-04-16, "Agata's mobile number is 07700 900801."], value: "900801"}
    - {said: [2025-05-18, "I hate celery."], value: celery}
    - {said: [2025-10-28, "I hate liquorice as well."], value: liquorice}
    - {said: [2025-06-15, "Kuba has swimming on Sunday mornings."], value: Sunday}
    - {said: [2025-03-27, "My favourite band is Depeche Mode."], value: Depeche}
  told:
    - [2025-01-31, "Agata's sister is Kasia."]
    - [2025-04-10, "Kasia lives in Dublin."]
    - [2025-05-24, "Kasia works for Ryanair."]
    - [2025-02-19, "My mother is called Halina."]
    - [2025-03-18, "I have an uncle called Marek."]
    - [2025-06-26, "Marek lives in Slough."]
    - [2025-07-29, "Marek's wife is Janet."]
    - [2025-09-16, "Janet is a vicar."]
    - [2025-04-29, "Agata is a buyer."]
    - [2025-08-06, "My team leader is Graham."]
    - [2025-10-03, "Graham drives a BMW."]
    - [2025-09-12, "Kuba's teacher is Miss Lowry."]
    - [2025-11-18, "Miss Lowry keeps chickens."]
    - [2025-12-10, "Marek keeps pigeons."]
  two_step:
    - {ask: "Where does Agata's sister live?", answer: Dublin, not: Slough|Gdansk}
    - {ask: "Who does my wife's sister work for?", answer: Ryanair, not: Asda|AstraZeneca|Siemens}
    - {ask: "Where does Halina live?", answer: Gdansk, not: Slough|Dublin}
    - {ask: "Where does my uncle live?", answer: Slough, not: Dublin|Gdansk}
    - {ask: "What does Marek's wife do?", answer: vicar, not: buyer}
    - {ask: "What does my team leader drive?", answer: BMW, not: Audi}
    - {ask: "What animals does Kuba's teacher keep?", answer: chicken, not: pigeon}
    - {ask: "What birds does my uncle keep?", answer: pigeon, not: chicken}
    - {ask: "Where is my wife working now?", answer: AstraZeneca, not: Asda|Ryanair}
    - {ask: "Which preschool is my son at?", answer: Treetops, not: Sunflowers}
  chatter:
    - [2025-11-08, "Went to watch the football in Wrexham."]
    - [2025-05-13, "Siemens have asked me in for a second interview."]
    - [2025-12-01, "Kuba loved riding the bus into town."]
    - [2025-11-24, "Picked up nappies for the neighbour at Asda."]
    - [2025-04-21, "Marek says we should look at houses in Chester."]
    - [2025-01-07, "The boiler is making that noise again."]
    - [2025-08-24, "We're in Krakow for a christening."]
    - [2025-10-15, "I read that Airbus had a record month."]
    - [2025-06-04, "Burnt the dinner, ordering a takeaway."]
    - [2025-03-08, "Is it going to stay dry this afternoon?"]

- name: Robin
  changes:
    - {old: [2025-01-26, "we live in Minneapolis"], new: [2025-09-14, "We don't live in Minneapolis anymore, we're in Northfield now."], now: "Where are we living now?", then: "Where did we live in July?", was: Minneapolis, is: Northfield}
    - {old: [2025-02-06, "I work as a line cook."], new: [2025-06-09, "New chapter! I'm a landscaper now."], now: "What kind of work do I do?", then: "What kind of work did I do in April?", was: cook, is: landscaper}
    - {old: [2025-03-08, "My spouse Alex works at Best Buy."], new: [2025-10-01, "Alex began working at Carleton this week."], now: "Where does Alex work?", then: "Where did Alex work last summer?", was: Best Buy, is: Carleton}
    - {old: [2025-01-15, "My chiropractor is Dr. Voss."], new: [2025-05-27, "I'm going to a new chiropractor, Dr. Amari."], now: "Who's my chiropractor?", then: "Who was my chiropractor in February?", was: Voss, is: Amari}
    - {old: [2025-02-23, "game night is on Saturdays"], new: [2025-08-12, "game night is Tuesdays now"], now: "When's game night?", then: "What day was game night in June?", was: Saturday, is: Tuesday}
    - {old: [2025-03-15, "Our car payment is $410 a month."], new: [2025-11-06, "We refinanced, so the car payment is $335."], now: "How much is our car payment?", then: "How much was our car payment in August?", was: "410", is: "335"}
    - {old: [2025-04-13, "The snowshoes are stored in the mudroom."], new: [2025-10-19, "hung the snowshoes in the barn, that's their spot now"], now: "Where are the snowshoes?", then: "Where were the snowshoes stored in May?", was: mudroom, is: barn}
    - {old: [2025-01-20, "We use Hulu for TV."], new: [2025-07-18, "Got rid of Hulu and signed up for Sling."], now: "What do we use for TV?", then: "What did we use for TV before Sling?", was: Hulu, is: Sling}
    - {old: [2025-05-01, "My favorite podcast is Radiolab."], new: [2025-12-09, "Ologies is now my favorite podcast, hands down."], now: "What's my favorite podcast?", then: "What was my favorite podcast in the fall?", was: Radiolab, is: Ologies}
    - {old: [2025-02-17, "Our cat sitter is Hollis."], new: [2025-10-24, "Greta is our cat sitter now."], now: "Who's our cat sitter?", then: "Who was our old cat sitter?", was: Hollis, is: Greta}
  steady:
    - {said: [2025-01-11, "My mom lives in Bemidji."], value: Bemidji}
    - {said: [2025-02-11, "I play ukulele."], value: ukulele}
    - {said: [2025-06-22, "I play the clarinet too."], value: clarinet}
    - {said: [2025-03-19, "Alex's favorite podcast is Serial."], value: Serial}
    - {said: [2025-04-06, "Our cat is named Turnip."], value: Turnip}
    - {said: [2025-05-16, "Alex is a web developer."], value: developer}
    - {said: [2025-03-30, "I grew up in Winona."], value: Winona}
    - {said: [2025-07-09, "Laundry day is Monday."], value: Monday}
  told:
    - [2025-01-23, "Our dungeon master is Quinn."]
    - [2025-03-04, "Quinn works at General Mills."]
    - [2025-04-22, "Quinn's husband is Abdi."]
    - [2025-06-15, "Abdi is an interpreter."]
    - [2025-02-27, "My stepsister is Maeve."]
    - [2025-05-09, "Maeve lives in Anchorage."]
    - [2025-07-26, "Maeve has a daughter named Poppy."]
    - [2025-09-03, "Poppy is crazy about horses."]
    - [2025-04-17, "My mom's name is Judith."]
    - [2025-08-21, "Alex's dad is Leon."]
    - [2025-11-13, "Leon lives in Milwaukee."]
    - [2025-11-25, "Greta's number is 507-555-0183."]
    - [2025-03-24, "Hollis's number is 612-555-0126."]
    - [2025-12-02, "Maeve is a bush pilot."]
  two_step:
    - {ask: "Where does our dungeon master work?", answer: General Mills, not: Best Buy|Carleton}
    - {ask: "What does our dungeon master's husband do?", answer: interpreter, not: pilot|developer}
    - {ask: "Where does my stepsister live?", answer: Anchorage, not: Bemidji|Milwaukee}
    - {ask: "What is Maeve's daughter crazy about?", answer: horse}
    - {ask: "Where does Judith live?", answer: Bemidji, not: Anchorage|Milwaukee}
    - {ask: "Where does Alex's dad live?", answer: Milwaukee, not: Bemidji|Anchorage}
    - {ask: "What's our cat sitter's number?", answer: "507-555-0183", not: "612-555-0126"}
    - {ask: "Where does my spouse work now?", answer: Carleton, not: Best Buy|General Mills}
    - {ask: "What's my stepsister's job?", answer: pilot, not: interpreter|developer}
    - {ask: "What's my spouse's favorite podcast?", answer: Serial, not: Radiolab|Ologies}
  chatter:
    - [2025-11-21, "driving up to Minneapolis for a concert"]
    - [2025-08-04, "Had a dream I was a line cook again, woke up sweating."]
    - [2025-12-16, "Quinn sent me an old Radiolab episode."]
    - [2025-07-02, "Canoeing in the Boundary Waters this week."]
    - [2025-04-27, "Alex daydreams about living in Iceland."]
    - [2025-01-06, "welp, the car won't start"]
    - [2025-09-22, "Is that cooking show only on Hulu?"]
    - [2025-03-12, "Turnip threw up on the rug."]
    - [2025-12-20, "Hollis asked for a picture of Turnip."]
    - [2025-05-20, "lilacs are out"]
