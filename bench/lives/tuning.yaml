# Ten lives for tuning how changed facts and two-step questions are answered.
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

- name: Maren
  changes:
    - {old: [2025-02-11, "I live in Vancouver."], new: [2025-08-03, "We moved to Victoria."], now: "Where do I live?", then: "Where did I live in March?", was: Vancouver, is: Victoria}
    - {old: [2025-01-20, "I work at Telus."], new: [2025-09-08, "Started at BC Ferries today, everyone seems nice."], now: "Where do I work?", then: "Where was I working in May?", was: Telus, is: BC Ferries}
    - {old: [2025-03-04, "I drive a Subaru Outback."], new: [2025-10-18, "Traded in the Outback for a Kia Niro this morning."], now: "What car do I drive?", then: "What was I driving last summer?", was: Subaru|Outback, is: Kia|Niro}
    - {old: [2025-02-24, "My dentist is Dr. Lam."], new: [2025-09-22, "My new dentist is Dr. Okafor."], now: "Who's my dentist?", then: "Who was my previous dentist?", was: Lam, is: Okafor}
    - {old: [2025-01-14, "My daughter Elsie goes to Kitchener Elementary."], new: [2025-09-02, "Elsie started at Oaklands Elementary today!"], now: "Which school does Elsie go to?", then: "Which school was Elsie at in April?", was: Kitchener, is: Oaklands}
    - {old: [2025-03-17, "We keep the passports in the filing cabinet."], new: [2025-08-12, "The passports are in the safe now."], now: "Where are the passports?", then: "Where did we keep the passports in June?", was: filing cabinet, is: safe}
    - {old: [2025-01-28, "I have yoga on Tuesdays."], new: [2025-06-10, "Yoga has moved to Thursdays."], now: "What day is yoga?", then: "What day did I have yoga in February?", was: Tuesday, is: Thursday}
    - {old: [2025-04-06, "My favourite tea is Earl Grey."], new: [2025-11-15, "I think rooibos is my favourite tea these days."], now: "What's my favourite tea?", then: "What did my favourite tea use to be?", was: Earl Grey, is: rooibos}
    - {old: [2025-02-03, "My cell number is 604-555-0142."], new: [2025-08-25, "Got a local number, it's 250-555-0177."], now: "What's my cell number?", then: "What was my cell number in July?", was: "604-555-0142", is: "250-555-0177"}
    - {old: [2025-03-22, "My husband Anders works for Lululemon."], new: [2025-07-14, "Anders has a new job at Schneider Electric."], now: "Who does Anders work for?", then: "Who did Anders work for in April?", was: Lululemon, is: Schneider}
  steady:
    - {said: [2025-03-02, "My brother Nils lives in Calgary."], value: Calgary}
    - {said: [2025-01-09, "I'm allergic to penicillin."], value: penicillin}
    - {said: [2025-05-19, "I'm allergic to walnuts too."], value: walnut}
    - {said: [2025-04-12, "Anders drives a Ford Ranger."], value: Ranger}
    - {said: [2025-02-15, "Elsie has swimming on Saturdays."], value: Saturday}
    - {said: [2025-05-02, "The flashlight is kept under the sink."], value: sink}
    - {said: [2025-06-21, "My favourite movie is Amelie."], value: Amelie}
    - {said: [2025-01-25, "I was born in Saskatoon."], value: Saskatoon}
  told:
    - [2025-01-17, "My sister is called Freya."]
    - [2025-02-19, "Freya's husband is Tom."]
    - [2025-04-23, "Tom works at WestJet."]
    - [2025-05-08, "Freya works at Shopify."]
    - [2025-06-02, "Freya lives in Ottawa."]
    - [2025-03-11, "Elsie's best friend is Juniper."]
    - [2025-05-27, "Juniper is allergic to eggs, so careful with snacks."]
    - [2025-09-15, "My manager is Colleen."]
    - [2025-10-07, "Colleen has a beagle named Waffles."]
    - [2025-07-01, "Nils has a cat called Pickle."]
    - [2025-04-15, "My mom's name is Ingrid."]
    - [2025-06-28, "My mom's birthday is October 9."]
    - [2025-08-19, "Our next-door neighbour is Walt."]
    - [2025-11-04, "Walt used to be a lighthouse keeper."]
    - [2025-12-02, "Nils teaches chemistry."]
  two_step:
    - {ask: "Where does my sister's husband work?", answer: WestJet, not: Shopify|Schneider|Lululemon}
    - {ask: "Which city does my sister live in?", answer: Ottawa, not: Calgary|Victoria}
    - {ask: "What is Elsie's best friend allergic to?", answer: egg, not: walnut|penicillin}
    - {ask: "What's my manager's dog called?", answer: Waffles, not: Pickle}
    - {ask: "When is Ingrid's birthday?", answer: October 9|9(th)? (of )?October}
    - {ask: "What did our neighbour do for a living?", answer: lighthouse}
    - {ask: "What subject does my brother teach?", answer: chemistry}
    - {ask: "Where does my husband work now?", answer: Schneider, not: Lululemon|WestJet}
    - {ask: "What's the name of my brother's cat?", answer: Pickle, not: Waffles}
    - {ask: "Who does my sister work for?", answer: Shopify, not: WestJet}
  chatter:
    - [2025-10-02, "I miss the sushi in Vancouver."]
    - [2025-04-19, "We spent the long weekend in Tofino."]
    - [2025-05-13, "I'd love to live in Lisbon one day."]
    - [2025-11-20, "Heard that Telus is laying people off."]
    - [2025-03-28, "Is the Kia Niro any good?"]
    - [2025-02-07, "Rain again. Ugh."]
    - [2025-07-22, "So many boxes, I can't find anything."]
    - [2025-12-09, "Had an Earl Grey at the cafe, it was fine."]
    - [2025-06-15, "Good morning Grace!"]
    - [2025-12-21, "Elsie lost a tooth today."]

- name: Gareth
  changes:
    - {old: [2025-01-12, "We live in Swindon, have done for years."], new: [2025-06-28, "Well, that's us moved. We're in Ludlow now."], now: "Which town do we live in?", then: "Where were we living in April?", was: Swindon, is: Ludlow}
    - {old: [2025-02-05, "I'm a bus driver."], new: [2025-09-01, "I'm a driving instructor now, passed the last exam on Friday."], now: "What's my job?", then: "What was my job in the spring?", was: bus driver, is: instructor}
    - {old: [2025-03-09, "My GP is Dr Hussain."], new: [2025-07-16, "I've changed GP, it's Dr Pritchard from now on."], now: "Who is my GP?", then: "Who was my GP in May?", was: Hussain, is: Pritchard}
    - {old: [2025-01-30, "Our broadband is with Virgin Media."], new: [2025-07-03, "We've switched the broadband to Plusnet."], now: "Who's our broadband with?", then: "Who was our broadband with before Plusnet?", was: Virgin, is: Plusnet}
    - {old: [2025-02-17, "The bins go out on Mondays."], new: [2025-07-08, "Bin day is Wednesday here."], now: "What day do the bins go out?", then: "What day did the bins go out in March?", was: Monday, is: Wednesday}
    - {old: [2025-04-02, "The spare key is under the flowerpot."], new: [2025-10-12, "I've put the spare key in the shed instead."], now: "Where's the spare key?", then: "Where was the spare key in May?", was: flowerpot, is: shed}
    - {old: [2025-03-21, "My car is a Vauxhall Astra."], new: [2025-08-20, "Sold the Astra and bought a Toyota Yaris."], now: "What car have I got?", then: "What was my old car?", was: Vauxhall|Astra, is: Toyota|Yaris}
    - {old: [2025-01-22, "My son Rhys lives in Cardiff."], new: [2025-10-04, "Rhys has moved to Bristol."], now: "Where does Rhys live?", then: "Where was Rhys living in the summer?", was: Cardiff, is: Bristol}
    - {old: [2025-02-26, "I bank with Lloyds."], new: [2025-11-11, "I no longer bank with Lloyds, I've gone over to Nationwide."], now: "Who do I bank with?", then: "Who did I bank with in August?", was: Lloyds, is: Nationwide}
    - {old: [2025-03-14, "My favourite pub is the Red Lion."], new: [2025-09-19, "My favourite pub is the Charlton Arms."], now: "Which is my favourite pub?", then: "Which was my favourite pub back in April?", was: Red Lion, is: Charlton}
  steady:
    - {said: [2025-01-16, "My wife Bethan works for Specsavers."], value: Specsavers}
    - {said: [2025-02-09, "My mum lives in Llanelli."], value: Llanelli}
    - {said: [2025-03-01, "I like fishing."], value: fishing}
    - {said: [2025-08-09, "I like crosswords as well."], value: crossword}
    - {said: [2025-04-18, "Bethan's car is a Fiat Panda."], value: Fiat|Panda}
    - {said: [2025-05-06, "Bethan banks with Santander."], value: Santander}
    - {said: [2025-02-21, "I support the Scarlets."], value: Scarlets}
    - {said: [2025-05-24, "The car keys live in the fruit bowl."], value: fruit bowl}
  told:
    - [2025-02-13, "Rhys's girlfriend is called Anika."]
    - [2025-04-09, "Anika is a radiographer."]
    - [2025-05-15, "Rhys is a plasterer."]
    - [2025-01-27, "Dai is my best mate."]
    - [2025-03-26, "Dai lives in Neath."]
    - [2025-06-05, "Dai's wife is Lorraine."]
    - [2025-08-14, "Lorraine runs a florist's."]
    - [2025-03-05, "Mum's name is Olwen."]
    - [2025-04-27, "We've a daughter, Carys."]
    - [2025-06-12, "Carys is at uni in Exeter."]
    - [2025-09-26, "Carys plays the harp."]
    - [2025-10-21, "Bethan plays the cornet in the town band."]
    - [2025-07-24, "Our plumber is Kev."]
    - [2025-11-02, "Kev's number is 07700 900318."]
    - [2025-11-25, "Dai's number is 07700 900764."]
  two_step:
    - {ask: "What does my son's girlfriend do?", answer: radiographer, not: plasterer}
    - {ask: "Where does my best mate live?", answer: Neath, not: Llanelli|Ludlow}
    - {ask: "What sort of shop does Dai's wife run?", answer: florist|flower}
    - {ask: "Where does Olwen live?", answer: Llanelli, not: Neath|Ludlow}
    - {ask: "Where's my daughter at university?", answer: Exeter, not: Cardiff|Bristol}
    - {ask: "What instrument does my daughter play?", answer: harp, not: cornet}
    - {ask: "What's the plumber's number?", answer: "07700 ?900318", not: "900764"}
    - {ask: "Where is my son living these days?", answer: Bristol, not: Cardiff|Exeter}
    - {ask: "What's my son's trade?", answer: plasterer, not: radiographer}
    - {ask: "What does my wife play in the band?", answer: cornet, not: harp}
  chatter:
    - [2025-09-13, "Popped back to Swindon for a leaving do."]
    - [2025-03-30, "Had a lovely day out in Ludlow."]
    - [2025-12-03, "That Astra never let me down, you know."]
    - [2025-05-29, "Dai reckons Monzo is the best bank."]
    - [2025-01-08, "Bitter cold this morning."]
    - [2025-10-27, "Is the Red Lion still open, I wonder?"]
    - [2025-04-14, "I wanted to be a pilot when I was a boy."]
    - [2025-08-02, "Mowed the lawn, back's killing me."]
    - [2025-11-17, "Thanks Grace, that's all for tonight."]
    - [2025-12-14, "We went to the Christmas market in Hereford."]

- name: Priya
  changes:
    - {old: [2025-01-18, "i work at deloitte"], new: [2025-05-12, "first day at stripe today!! so nervous"], now: "where do i work now", then: "where did i work in february", was: deloitte, is: stripe}
    - {old: [2025-02-02, "i live in hoboken"], new: [2025-09-28, "finally moved into the new place in astoria"], now: "where am i living", then: "where was i living over the summer", was: hoboken, is: astoria}
    - {old: [2025-03-08, "my gym is planet fitness"], new: [2025-10-06, "switched gyms, i go to crunch now"], now: "which gym do i go to", then: "which gym did i go to in june", was: planet fitness, is: crunch}
    - {old: [2025-01-26, "my manager is Doug"], new: [2025-05-14, "my new manager is Yolanda"], now: "who's my manager", then: "who was my manager before yolanda", was: Doug, is: Yolanda}
    - {old: [2025-04-03, "i have an iphone 13"], new: [2025-11-28, "replaced my phone with a pixel 9, black friday deal"], now: "what phone do i have", then: "what phone did i have in september", was: iphone, is: pixel}
    - {old: [2025-02-20, "therapy is on wednesdays"], new: [2025-07-21, "therapy is on mondays from now on"], now: "what day is therapy", then: "what day was therapy in april", was: wednesday, is: monday}
    - {old: [2025-03-19, "my favorite show is severance"], new: [2025-08-16, "ok andor is officially my new favorite show"], now: "what's my favorite show", then: "what was my favorite show in may", was: severance, is: andor}
    - {old: [2025-02-14, "the wifi password is mango4821"], new: [2025-10-01, "changed the wifi password to tulip7730"], now: "what's the wifi password", then: "what was the old wifi password", was: mango4821, is: tulip7730}
    - {old: [2025-01-11, "my brother arjun lives in austin"], new: [2025-06-17, "arjun just relocated to denver"], now: "where does arjun live", then: "where did arjun live in march", was: austin, is: denver}
    - {old: [2025-04-22, "i keep my meds in the nightstand"], new: [2025-10-15, "my meds are in the bathroom cabinet now"], now: "where are my meds", then: "where did i keep my meds in july", was: nightstand, is: bathroom cabinet}
  steady:
    - {said: [2025-01-21, "my parents live in edison"], value: edison}
    - {said: [2025-02-27, "my boyfriend theo works at pfizer"], value: pfizer}
    - {said: [2025-03-13, "i love pad thai"], value: pad thai}
    - {said: [2025-07-09, "i love dosa"], value: dosa}
    - {said: [2025-04-10, "my favorite color is teal"], value: teal}
    - {said: [2025-05-03, "pottery class is on sundays"], value: sunday}
    - {said: [2025-06-08, "theo has a samsung galaxy"], value: samsung|galaxy}
    - {said: [2025-01-31, "i'm allergic to shellfish"], value: shellfish}
  told:
    - [2025-02-08, "my best friend is noor"]
    - [2025-03-25, "noor works at mount sinai"]
    - [2025-04-29, "noor is engaged to felix"]
    - [2025-06-24, "felix is a sous chef"]
    - [2025-07-15, "theo's a statistician"]
    - [2025-03-03, "theo's mom is named gail"]
    - [2025-08-05, "gail lives in vermont"]
    - [2025-05-21, "arjun's wife is meera"]
    - [2025-09-10, "meera works for chevron"]
    - [2025-08-27, "yolanda is from puerto rico"]
    - [2025-02-23, "doug is from ohio"]
    - [2025-04-16, "my dad's name is suresh"]
    - [2025-11-06, "my dad loves cricket"]
    - [2025-10-23, "theo is allergic to cats"]
  two_step:
    - {ask: "where does my best friend work", answer: mount sinai, not: pfizer|chevron|stripe}
    - {ask: "what does noor's fiance do", answer: chef, not: statistician}
    - {ask: "where does theo's mom live", answer: vermont, not: edison}
    - {ask: "who does my brother's wife work for", answer: chevron, not: pfizer|mount sinai}
    - {ask: "where is my manager from", answer: puerto rico, not: ohio}
    - {ask: "what sport does suresh love", answer: cricket}
    - {ask: "what's my boyfriend allergic to", answer: cats, not: shellfish}
    - {ask: "what city is my brother in now", answer: denver, not: austin}
    - {ask: "what's my boyfriend's job", answer: statistician, not: chef}
    - {ask: "who is my best friend engaged to", answer: felix, not: theo}
  chatter:
    - [2025-07-30, "ran into someone from deloitte on the train lol"]
    - [2025-11-09, "brunch in hoboken today"]
    - [2025-03-29, "should i apply to google?"]
    - [2025-06-13, "i'm in chicago for a conference till friday"]
    - [2025-12-05, "rewatching severance with theo"]
    - [2025-01-15, "so tired today"]
    - [2025-08-22, "noor says equinox is worth the money"]
    - [2025-09-17, "packing is the worst"]
    - [2025-04-25, "wish i lived in paris"]
    - [2025-12-18, "can you play something chill"]

- name: Harold
  changes:
    - {old: [2025-01-10, "My cardiologist is Dr. Feldman."], new: [2025-06-19, "Dr. Feldman retired, so my cardiologist is now Dr. Nguyen."], now: "Who is my cardiologist?", then: "Who was my cardiologist in March?", was: Feldman, is: Nguyen}
    - {old: [2025-02-04, "I get my prescriptions at Walgreens."], new: [2025-08-11, "I have transferred my prescriptions to CVS."], now: "Where do I get my prescriptions?", then: "Where did I get my prescriptions last spring?", was: Walgreens, is: CVS}
    - {old: [2025-01-23, "My address is 48 Maple Street."], new: [2025-10-09, "My new address is 7 Heron Court."], now: "What is my address?", then: "What was my address on July 4?", was: Maple, is: Heron}
    - {old: [2025-03-06, "Bridge club meets on Fridays."], new: [2025-09-04, "They have changed bridge club to Tuesdays."], now: "When does bridge club meet?", then: "What day did bridge club meet in June?", was: Friday, is: Tuesday}
    - {old: [2025-02-18, "I keep my reading glasses on the mantel."], new: [2025-05-20, "From now on I am keeping my reading glasses in the desk drawer."], now: "Where do I keep my reading glasses?", then: "Where did I use to keep my reading glasses?", was: mantel, is: desk drawer}
    - {old: [2025-04-08, "I drive a Buick LeSabre."], new: [2025-11-13, "I picked up my new car today, a Honda Accord."], now: "What kind of car do I have?", then: "What car did I have in August?", was: Buick|LeSabre, is: Honda|Accord}
    - {old: [2025-01-29, "Our housekeeper is Rosa."], new: [2025-07-10, "We have a new housekeeper named Bernice."], now: "Who is our housekeeper?", then: "Who was our housekeeper in April?", was: Rosa, is: Bernice}
    - {old: [2025-03-18, "My grandson Tyler works at Home Depot."], new: [2025-08-29, "Tyler called to say he left Home Depot and is working for FedEx."], now: "Where does Tyler work?", then: "Where did Tyler work in May?", was: Home Depot, is: FedEx}
    - {old: [2025-02-12, "I take lisinopril for my blood pressure."], new: [2025-09-16, "The doctor switched my blood pressure pill to losartan."], now: "What do I take for my blood pressure?", then: "What did I take for blood pressure before losartan?", was: lisinopril, is: losartan}
    - {old: [2025-04-21, "My daughter Susan lives in Tucson."], new: [2025-12-01, "Susan lives in Boise now."], now: "Where does Susan live?", then: "Where was Susan living in October?", was: Tucson, is: Boise}
  steady:
    - {said: [2025-01-13, "My eye doctor is Dr. Abrams."], value: Abrams}
    - {said: [2025-02-25, "I take metformin for my diabetes."], value: metformin}
    - {said: [2025-03-12, "My son Dennis lives in Omaha."], value: Omaha}
    - {said: [2025-04-01, "I keep my hearing aids on the dresser."], value: dresser}
    - {said: [2025-05-09, "The veterans' breakfast is on Saturdays."], value: Saturday}
    - {said: [2025-01-19, "My wife's name is Marjorie."], value: Marjorie}
    - {said: [2025-06-03, "I enjoy woodworking."], value: woodworking}
    - {said: [2025-10-24, "I also enjoy birdwatching."], value: birdwatching}
  told:
    - [2025-02-01, "Susan is married to Greg."]
    - [2025-03-24, "Greg is an actuary."]
    - [2025-05-16, "Susan is a librarian."]
    - [2025-04-13, "Dennis's wife is Patty."]
    - [2025-06-26, "Patty works at Union Pacific."]
    - [2025-07-18, "Dennis works at Kiewit."]
    - [2025-05-28, "Marjorie's favorite flowers are peonies."]
    - [2025-08-07, "Marjorie has a sister, Lois."]
    - [2025-09-23, "Lois lives in Sarasota."]
    - [2025-03-31, "My bridge partner is Stan."]
    - [2025-07-27, "Stan drives a Cadillac."]
    - [2025-06-09, "My granddaughter is named Chloe."]
    - [2025-10-30, "My granddaughter is studying marine biology."]
    - [2025-11-19, "Bernice comes from Trinidad."]
    - [2025-02-28, "Rosa comes from Guatemala."]
  two_step:
    - {ask: "What does Susan's husband do for a living?", answer: actuary, not: librarian}
    - {ask: "Where does my son's wife work?", answer: Union Pacific, not: Kiewit|FedEx}
    - {ask: "What are my wife's favorite flowers?", answer: peon}
    - {ask: "Where does my wife's sister live?", answer: Sarasota, not: Omaha|Boise|Tucson}
    - {ask: "What does my bridge partner drive?", answer: Cadillac, not: Buick|Honda}
    - {ask: "What is Chloe studying?", answer: marine biology}
    - {ask: "Where does our housekeeper come from?", answer: Trinidad, not: Guatemala}
    - {ask: "What company is my son with?", answer: Kiewit, not: Union Pacific|FedEx}
    - {ask: "What is my daughter's occupation?", answer: librarian, not: actuary}
    - {ask: "Who is my daughter married to?", answer: Greg, not: Patty}
  chatter:
    - [2025-11-08, "We drove past Maple Street today and the leaves were beautiful."]
    - [2025-09-09, "I bought a birthday card at Walgreens."]
    - [2025-10-14, "Saw Dr. Feldman at the grocery store, he looks well."]
    - [2025-05-04, "Stan says I ought to get a Lincoln."]
    - [2025-01-06, "Good morning, Grace. Is it going to snow?"]
    - [2025-06-14, "We are visiting Dennis for the weekend."]
    - [2025-03-15, "I slept poorly last night."]
    - [2025-08-18, "The tomatoes are coming in nicely."]
    - [2025-12-12, "Tucson was always too hot for me."]
    - [2025-04-26, "Marjorie made a fine pot roast."]

- name: Siobhan
  changes:
    - {old: [2025-01-15, "I'm a staff nurse."], new: [2025-06-02, "Got the promotion! I'm a ward manager as of today."], now: "What's my job title?", then: "What was my job title in April?", was: staff nurse, is: ward manager}
    - {old: [2025-02-10, "My son Oisin goes to St Brendan's."], new: [2025-09-03, "Oisin's at Parkview Academy now, he looks so grown up in the blazer."], now: "What school is Oisin at?", then: "What school did Oisin go to in May?", was: Brendan, is: Parkview}
    - {old: [2025-01-24, "Our childminder is Jackie."], new: [2025-04-28, "Jackie's given up, so Farah is our childminder now."], now: "Who's our childminder?", then: "Who was our childminder in February?", was: Jackie, is: Farah}
    - {old: [2025-03-03, "My daughter Niamh has ballet on Mondays."], new: [2025-09-11, "Niamh's ballet is on Fridays this year."], now: "Which day is Niamh's ballet?", then: "Which day was Niamh's ballet in June?", was: Monday, is: Friday}
    - {old: [2025-02-22, "We do the big shop at Tesco."], new: [2025-07-19, "We've started doing the big shop at Aldi instead, it's far cheaper."], now: "Where do we do the big shop?", then: "Where did we use to do the big shop?", was: Tesco, is: Aldi}
    - {old: [2025-04-11, "We've got a Nissan Qashqai."], new: [2025-10-25, "We swapped the car for a Skoda Kodiaq."], now: "What car do we have?", then: "What car did we have in July?", was: Nissan|Qashqai, is: Skoda|Kodiaq}
    - {old: [2025-03-16, "The Calpol is kept in the airing cupboard."], new: [2025-08-08, "Moved the Calpol to the top of the fridge so the kids can't reach it."], now: "Where's the Calpol?", then: "Where was the Calpol kept in April?", was: airing cupboard, is: fridge}
    - {old: [2025-05-05, "Niamh's favourite animal is the penguin."], new: [2025-11-22, "Niamh has decided her favourite animal is the axolotl."], now: "What's Niamh's favourite animal?", then: "What was Niamh's favourite animal in the summer?", was: penguin, is: axolotl}
    - {old: [2025-01-31, "My hairdresser is Tasha."], new: [2025-10-10, "I go to Marco for my hair now."], now: "Who's my hairdresser?", then: "Who was my old hairdresser?", was: Tasha, is: Marco}
    - {old: [2025-02-27, "Our energy supplier is British Gas."], new: [2025-11-03, "We're with Octopus for energy as of this week."], now: "Who's our energy supplier?", then: "Who was our energy supplier in September?", was: British Gas, is: Octopus}
  steady:
    - {said: [2025-01-07, "We live in Stockport."], value: Stockport}
    - {said: [2025-02-06, "My husband Declan is an electrician."], value: electrician}
    - {said: [2025-03-10, "Niamh goes to Cale Green Primary."], value: Cale Green}
    - {said: [2025-04-05, "Oisin has football on Sundays."], value: Sunday}
    - {said: [2025-01-19, "Oisin is allergic to sesame."], value: sesame}
    - {said: [2025-08-26, "Turns out Oisin is also allergic to kiwi."], value: kiwi}
    - {said: [2025-05-17, "Oisin's favourite animal is the wolf."], value: wolf}
    - {said: [2025-06-20, "The plasters are in the kitchen drawer."], value: kitchen drawer}
  told:
    - [2025-01-28, "Aoife is my sister."]
    - [2025-03-20, "Aoife lives in Galway."]
    - [2025-04-17, "Aoife's partner is Jonas."]
    - [2025-06-11, "Jonas works for Medtronic."]
    - [2025-07-07, "Declan works for Balfour Beatty."]
    - [2025-02-16, "Declan's dad is called Fergus."]
    - [2025-05-23, "Fergus lives in Derry."]
    - [2025-09-08, "Niamh's teacher is Mrs Holt."]
    - [2025-10-16, "Mrs Holt has a tortoise called Sheldon."]
    - [2025-05-12, "Farah's number is 07700 900552."]
    - [2025-02-02, "Jackie's number is 07700 900109."]
    - [2025-07-29, "Oisin's best friend is Kofi."]
    - [2025-11-12, "Kofi supports Arsenal."]
    - [2025-12-06, "Declan supports Celtic."]
    - [2025-08-15, "My sister is a solicitor."]
  two_step:
    - {ask: "Who does my sister's partner work for?", answer: Medtronic, not: Balfour}
    - {ask: "Whereabouts does my sister live?", answer: Galway, not: Derry|Stockport}
    - {ask: "Where does Declan's dad live?", answer: Derry, not: Galway|Stockport}
    - {ask: "What pet has Niamh's teacher got?", answer: tortoise}
    - {ask: "What's the childminder's number?", answer: "07700 ?900552", not: "900109"}
    - {ask: "Which team does Oisin's best friend support?", answer: Arsenal, not: Celtic}
    - {ask: "What does Aoife do?", answer: solicitor, not: electrician}
    - {ask: "Who's my husband's employer?", answer: Balfour, not: Medtronic}
    - {ask: "Which school does my son go to?", answer: Parkview, not: Brendan|Cale Green}
    - {ask: "Who does my husband support?", answer: Celtic, not: Arsenal}
  chatter:
    - [2025-10-03, "Nipped into Tesco for milk on the way home."]
    - [2025-08-01, "We're in Anglesey for the week."]
    - [2025-06-25, "Bumped into Jackie at the park."]
    - [2025-03-27, "Declan wants a Land Rover, he can dream."]
    - [2025-12-10, "Oisin says he misses St Brendan's."]
    - [2025-01-21, "Three night shifts in a row, I'm wrecked."]
    - [2025-09-20, "Is Octopus really any cheaper?"]
    - [2025-04-22, "The kids are finally asleep."]
    - [2025-11-27, "We were short of a staff nurse again today."]
    - [2025-07-12, "What a scorcher!"]

- name: Marcus
  changes:
    - {old: [2025-01-09, "I'm based in Atlanta."], new: [2025-07-26, "Made it to Charlotte. Home sweet home from now on."], now: "What city do I live in?", then: "What city did I live in back in February?", was: Atlanta, is: Charlotte}
    - {old: [2025-02-13, "I work for Delta."], new: [2025-08-04, "I work for Lowe's."], now: "Who's my employer?", then: "Who was my employer in the spring?", was: Delta, is: Lowe}
    - {old: [2025-03-07, "My truck is a Chevy Silverado."], new: [2025-11-08, "Just traded my truck in for a Rivian!"], now: "What truck do I drive?", then: "What truck did I have before the Rivian?", was: Chevy|Silverado, is: Rivian}
    - {old: [2025-01-25, "My barber is Lamont."], new: [2025-08-23, "Found a new barber, his name's Curtis."], now: "Who's my barber?", then: "Who was my barber in June?", was: Lamont, is: Curtis}
    - {old: [2025-04-04, "Our car insurance is with Geico."], new: [2025-10-20, "Dropped Geico, we're insured with State Farm now."], now: "Who's our car insurance with?", then: "Who was our car insurance with in July?", was: Geico, is: State Farm}
    - {old: [2025-02-19, "I play basketball on Thursday nights."], new: [2025-09-14, "Basketball is Sunday nights now."], now: "What night do I play basketball?", then: "What night did I play basketball in March?", was: Thursday, is: Sunday}
    - {old: [2025-03-23, "Our dog Biscuit eats Purina."], new: [2025-06-16, "We switched Biscuit over to Blue Buffalo."], now: "What food does Biscuit eat?", then: "What food was Biscuit eating in April?", was: Purina, is: Blue Buffalo}
    - {old: [2025-01-17, "The drill is in the basement."], new: [2025-08-10, "FYI the drill lives in the garage now."], now: "Where's the drill?", then: "Where was the drill in May?", was: basement, is: garage}
    - {old: [2025-02-08, "My wife Tanya is a paralegal."], new: [2025-10-02, "Tanya's working as a realtor now and loving it."], now: "What does Tanya do?", then: "What did Tanya use to do for work?", was: paralegal, is: realtor}
    - {old: [2025-05-10, "My go-to coffee order is a cold brew."], new: [2025-12-04, "My coffee order these days is a cortado."], now: "What's my coffee order?", then: "What was my coffee order in August?", was: cold brew, is: cortado}
  steady:
    - {said: [2025-01-13, "My mom lives in Macon."], value: Macon}
    - {said: [2025-02-24, "Tanya drives a Mazda."], value: Mazda}
    - {said: [2025-03-15, "Our health insurance is with Aetna."], value: Aetna}
    - {said: [2025-04-19, "Tanya's coffee order is a chai latte."], value: chai}
    - {said: [2025-05-26, "I'm a Falcons fan."], value: Falcons}
    - {said: [2025-09-06, "I'm a big Braves fan too."], value: Braves}
    - {said: [2025-06-07, "I went to college at Morehouse."], value: Morehouse}
    - {said: [2025-08-17, "The Christmas lights are in the attic."], value: attic}
  told:
    - [2025-01-29, "Andre is my older brother."]
    - [2025-03-11, "Andre works at Boeing."]
    - [2025-04-24, "Andre's daughter is Zuri."]
    - [2025-09-19, "Zuri goes to Spelman."]
    - [2025-02-04, "Tanya's best friend is Monique."]
    - [2025-05-18, "Monique lives in Savannah."]
    - [2025-06-29, "Andre lives in Seattle."]
    - [2025-08-12, "I report to a guy named Phil."]
    - [2025-10-11, "Phil's big hobby is fly fishing."]
    - [2025-03-30, "My mother's name is Loretta."]
    - [2025-07-05, "Tanya's birthday is April 12."]
    - [2025-11-16, "Andre's birthday is June 30."]
    - [2025-09-27, "Curtis has his shop on Tryon Street."]
    - [2025-04-14, "Lamont has his shop on Edgewood Avenue."]
  two_step:
    - {ask: "Where does my brother work?", answer: Boeing, not: Delta|Lowe}
    - {ask: "What college does my brother's daughter go to?", answer: Spelman, not: Morehouse}
    - {ask: "Where does Tanya's best friend live?", answer: Savannah, not: Seattle|Macon}
    - {ask: "What's my boss's hobby?", answer: fishing, not: basketball}
    - {ask: "What town does Loretta live in?", answer: Macon, not: Savannah|Seattle}
    - {ask: "When's my wife's birthday?", answer: April 12|12(th)? (of )?April, not: June 30}
    - {ask: "What street is my barber's shop on?", answer: Tryon, not: Edgewood}
    - {ask: "What does my wife do for work now?", answer: realtor, not: paralegal}
    - {ask: "What does my wife drive?", answer: Mazda, not: Rivian|Silverado}
    - {ask: "What city does my brother live in?", answer: Seattle, not: Savannah|Macon|Charlotte}
  chatter:
    - [2025-11-26, "Heading to Atlanta for Thanksgiving."]
    - [2025-10-17, "Flew Delta to Dallas and they lost my bag."]
    - [2025-04-29, "Man, I'd love a Rivian someday."]
    - [2025-06-04, "We might end up in Raleigh, who knows."]
    - [2025-12-13, "Nobody does a fade like Lamont did."]
    - [2025-02-15, "Biscuit chewed up another shoe."]
    - [2025-03-19, "Pollen is brutal today."]
    - [2025-09-02, "Andre says Progressive is cheaper."]
    - [2025-07-13, "Smoked ribs all afternoon."]
    - [2025-01-05, "Hey Grace, what's up?"]

- name: Wen
  changes:
    - {old: [2025-01-13, "My supervisor is Professor Adeyemi."], new: [2025-05-06, "I've changed supervisor, I'm with Professor Lindqvist now."], now: "Who is my supervisor?", then: "Who was my supervisor in March?", was: Adeyemi, is: Lindqvist}
    - {old: [2025-02-01, "My flat is in Leith."], new: [2025-09-06, "Moved flat today, I now live in Marchmont."], now: "Which area do I live in?", then: "Which area did I live in during the summer?", was: Leith, is: Marchmont}
    - {old: [2025-02-16, "My flatmate is Isla."], new: [2025-09-09, "My flatmate is Beatriz."], now: "Who's my flatmate?", then: "Who was my previous flatmate?", was: Isla, is: Beatriz}
    - {old: [2025-03-05, "I work part-time at Waterstones."], new: [2025-07-17, "Quit Waterstones, I've got a part-time job at Blackwell's."], now: "Where's my part-time job?", then: "Where did I work part-time in April?", was: Waterstones, is: Blackwell}
    - {old: [2025-01-27, "My laptop is a ThinkPad."], new: [2025-10-13, "Laptop died so I'm using a MacBook now."], now: "What laptop do I use?", then: "What laptop was I using in June?", was: ThinkPad, is: MacBook}
    - {old: [2025-03-26, "Lab meeting is every Wednesday."], new: [2025-10-01, "Lab meeting's been shifted to Fridays for good."], now: "What day is lab meeting?", then: "What day was lab meeting on in May?", was: Wednesday, is: Friday}
    - {old: [2025-04-15, "My mobile network is giffgaff."], new: [2025-11-10, "Ported my mobile over to Vodafone."], now: "Which mobile network am I on?", then: "Which mobile network was I on in August?", was: giffgaff, is: Vodafone}
    - {old: [2025-02-25, "I keep my bike in the stairwell."], new: [2025-06-23, "I keep my bike in the back garden now, the neighbours complained."], now: "Where do I keep my bike?", then: "Where did I keep my bike on 10 April?", was: stairwell, is: garden}
    - {old: [2025-04-07, "My favourite book is Piranesi."], new: [2025-12-07, "Just finished Middlemarch and it's my new favourite book."], now: "What's my favourite book?", then: "What was my favourite book before Middlemarch?", was: Piranesi, is: Middlemarch}
    - {old: [2025-01-20, "My sister Lian works at HSBC."], new: [2025-08-13, "Lian's joined Revolut."], now: "Where does Lian work?", then: "Where was Lian working in February?", was: HSBC, is: Revolut}
  steady:
    - {said: [2025-01-08, "My parents live in Penang."], value: Penang}
    - {said: [2025-02-10, "I speak Hokkien."], value: Hokkien}
    - {said: [2025-06-06, "I speak Malay."], value: Malay}
    - {said: [2025-03-14, "Choir is every Monday."], value: Monday}
    - {said: [2025-04-28, "My favourite band is Mogwai."], value: Mogwai}
    - {said: [2025-05-15, "I keep my helmet in the wardrobe."], value: wardrobe}
    - {said: [2025-03-01, "Lian lives in Croydon."], value: Croydon}
    - {said: [2025-07-02, "I'm studying glaciology."], value: glaciology}
  told:
    - [2025-02-20, "My boyfriend's name is Callum."]
    - [2025-04-02, "Callum works at Skyscanner."]
    - [2025-05-25, "Callum's brother is Ewan."]
    - [2025-07-23, "Ewan lives in Inverness."]
    - [2025-09-21, "Beatriz is from Porto."]
    - [2025-03-18, "Isla is from Orkney."]
    - [2025-06-12, "Professor Lindqvist's office is in the Grant Institute."]
    - [2025-02-06, "Professor Adeyemi's office is in the Crew Building."]
    - [2025-04-20, "Lian's husband is called Raj."]
    - [2025-08-28, "Raj is an optician."]
    - [2025-10-19, "Ewan is a gamekeeper."]
    - [2025-09-13, "Mr Baird is my landlord."]
    - [2025-11-01, "My landlord's number is 0131 496 0873."]
    - [2025-11-23, "Callum's favourite band is Idlewild."]
  two_step:
    - {ask: "Where does my boyfriend work?", answer: Skyscanner, not: Revolut|Blackwell}
    - {ask: "Where does my boyfriend's brother live?", answer: Inverness, not: Croydon|Penang}
    - {ask: "Where's my flatmate from?", answer: Porto, not: Orkney}
    - {ask: "Which building is my supervisor's office in?", answer: Grant, not: Crew}
    - {ask: "What does Lian's husband do?", answer: optician, not: gamekeeper}
    - {ask: "What's Mr Baird's number?", answer: "0131 ?496 ?0873"}
    - {ask: "What's my boyfriend's favourite band?", answer: Idlewild, not: Mogwai}
    - {ask: "Which company is my sister at now?", answer: Revolut, not: HSBC|Skyscanner}
    - {ask: "What's Callum's brother's job?", answer: gamekeeper, not: optician}
    - {ask: "Where does my sister live?", answer: Croydon, not: Inverness|Penang}
  chatter:
    - [2025-10-26, "Went down to Leith for dinner."]
    - [2025-07-08, "I'm in Svalbard for two weeks of fieldwork."]
    - [2025-11-14, "Had coffee with Isla, so nice to catch up."]
    - [2025-05-01, "Everyone in the lab has a MacBook except me."]
    - [2025-12-15, "Lent Piranesi to Callum."]
    - [2025-01-16, "Chapter two is going nowhere."]
    - [2025-08-06, "The festival crowds are unbearable."]
    - [2025-03-22, "Maybe I'll do a postdoc in Oslo."]
    - [2025-09-29, "Does Waterstones open late tonight?"]
    - [2025-06-18, "Night night Grace."]

- name: Dolores
  changes:
    - {old: [2025-01-21, "I teach at Lincoln Middle School."], new: [2025-08-18, "Big day, Grace! I started teaching at Roosevelt High."], now: "Where do I teach?", then: "Where was I teaching in April?", was: Lincoln, is: Roosevelt}
    - {old: [2025-02-09, "Our vet is Dr. Sandoval."], new: [2025-07-01, "We're taking the cats to a different vet now, Dr. Whitaker."], now: "Who is our vet?", then: "Who was our vet in May?", was: Sandoval, is: Whitaker}
    - {old: [2025-03-13, "My email is dolores.v@example.com."], new: [2025-09-24, "I changed my email to lolavega@example.org."], now: "What's my email?", then: "What was my old email?", was: 'dolores\.v@', is: lolavega@}
    - {old: [2025-01-11, "My mother lives in El Paso."], new: [2025-06-14, "We finally got my mother moved to Las Cruces."], now: "Where does my mother live?", then: "Where did my mother live in February?", was: El Paso, is: Las Cruces}
    - {old: [2025-02-23, "Book club is on Thursdays."], new: [2025-10-07, "We voted to do book club on Mondays going forward."], now: "What day is book club?", then: "What day was book club over the summer?", was: Thursday, is: Monday}
    - {old: [2025-04-09, "My favorite restaurant is El Pinto."], new: [2025-11-07, "Forget El Pinto, my favorite restaurant is Campo now."], now: "What's my favorite restaurant?", then: "What was my favorite restaurant in July?", was: El Pinto, is: Campo}
    - {old: [2025-03-02, "I keep the checkbook in the hutch."], new: [2025-08-30, "I moved the checkbook to my sewing room."], now: "Where is the checkbook?", then: "Where was the checkbook in June?", was: hutch, is: sewing room}
    - {old: [2025-01-30, "My son Mateo drives a Jeep Wrangler."], new: [2025-05-22, "Mateo got rid of the Jeep and drives a Corolla now, thank goodness."], now: "What does Mateo drive?", then: "What did Mateo drive before the Corolla?", was: Jeep|Wrangler, is: Corolla}
    - {old: [2025-04-25, "The gate code is 4417."], new: [2025-12-02, "New gate code: 9063."], now: "What's the gate code?", then: "What was the gate code in the fall?", was: "4417", is: "9063"}
    - {old: [2025-02-17, "My emergency contact is Ramon."], new: [2025-10-22, "I've made Celia my emergency contact instead."], now: "Who is my emergency contact?", then: "Who was my emergency contact in August?", was: Ramon, is: Celia}
  steady:
    - {said: [2025-01-06, "I live in Albuquerque."], value: Albuquerque}
    - {said: [2025-02-03, "I drive a Hyundai Elantra."], value: Hyundai|Elantra}
    - {said: [2025-03-09, "I have a cat named Frida."], value: Frida}
    - {said: [2025-06-01, "I have a cat named Diego, he's the orange one."], value: Diego}
    - {said: [2025-04-17, "My doctor is Dr. Yazzie."], value: Yazzie}
    - {said: [2025-05-11, "The alarm code is 2580."], value: "2580"}
    - {said: [2025-03-20, "Zumba is on Wednesdays."], value: Wednesday}
    - {said: [2025-07-20, "My favorite singer is Linda Ronstadt."], value: Ronstadt}
  told:
    - [2025-01-16, "Celia is my younger sister."]
    - [2025-03-27, "Celia works at Sandia Labs."]
    - [2025-04-30, "Celia's husband is Hector."]
    - [2025-06-22, "Hector works for the post office."]
    - [2025-02-12, "My mother's name is Consuelo."]
    - [2025-05-30, "Mateo is dating a girl named Kayla."]
    - [2025-07-11, "Kayla is a dental hygienist."]
    - [2025-09-05, "Mateo is a firefighter."]
    - [2025-08-21, "My principal is Mr. Baca."]
    - [2025-10-12, "Mr. Baca grew up in Taos."]
    - [2025-11-18, "Hector grew up in Laredo."]
    - [2025-04-05, "My neighbor's name is Joyce."]
    - [2025-09-17, "Joyce has a parrot called Captain."]
    - [2025-08-02, "Dr. Whitaker's clinic is on Juan Tabo."]
    - [2025-03-17, "Dr. Sandoval's clinic is on Coors."]
  two_step:
    - {ask: "Where does Celia's husband work?", answer: post office, not: Sandia}
    - {ask: "Where does my younger sister work?", answer: Sandia, not: post office}
    - {ask: "Where does Consuelo live now?", answer: Las Cruces, not: El Paso|Albuquerque}
    - {ask: "What does Mateo's girlfriend do?", answer: hygienist, not: firefighter}
    - {ask: "Where did my principal grow up?", answer: Taos, not: Laredo}
    - {ask: "Where did my sister's husband grow up?", answer: Laredo, not: Taos}
    - {ask: "What's my neighbor's parrot called?", answer: Captain, not: Frida|Diego}
    - {ask: "What street is our vet's clinic on?", answer: Juan Tabo, not: Coors}
    - {ask: "What does my son do for a living?", answer: firefighter, not: hygienist}
    - {ask: "Where does my emergency contact work?", answer: Sandia, not: post office}
  chatter:
    - [2025-10-29, "One of my old Lincoln students stopped by to say hi."]
    - [2025-09-12, "My mother keeps talking about El Paso."]
    - [2025-12-11, "The staff party was at El Pinto this year."]
    - [2025-07-05, "Spent the day up in Santa Fe."]
    - [2025-03-24, "I'd like to retire to Oaxaca."]
    - [2025-01-26, "So many papers to grade."]
    - [2025-11-24, "Ramon brought over tamales."]
    - [2025-05-07, "Joyce told me Campo is wonderful."]
    - [2025-10-04, "The balloons were gorgeous this morning."]
    - [2025-02-28, "Frida knocked over my coffee again."]

- name: Tariq
  changes:
    - {old: [2025-01-14, "I work for Jaguar Land Rover as an engineer."], new: [2025-06-09, "I've left JLR and joined Rolls-Royce."], now: "Which company do I work for?", then: "Which company was I with in March?", was: Jaguar|JLR, is: Rolls}
    - {old: [2025-02-07, "Home is Coventry."], new: [2025-08-16, "Got the keys! We live in Derby as of today."], now: "Where's home for me?", then: "Where did I live before Derby?", was: Coventry, is: Derby}
    - {old: [2025-03-10, "My daughter Zara goes to Little Acorns nursery."], new: [2025-09-01, "Zara's new nursery is Busy Bees."], now: "Which nursery does Zara go to?", then: "Which nursery did Zara go to in June?", was: Acorns, is: Busy Bees}
    - {old: [2025-01-23, "I get to work by train."], new: [2025-08-27, "I cycle to work now."], now: "How do I get to work?", then: "How did I get to work in April?", was: train, is: cycl|bike|bicycle}
    - {old: [2025-02-18, "Five-a-side is on Tuesday evenings."], new: [2025-10-08, "five-a-side has switched to Wednesday evenings"], now: "Which evening is five-a-side?", then: "Which evening was five-a-side in the spring?", was: Tuesday, is: Wednesday}
    - {old: [2025-04-12, "My work number is 07700 900231."], new: [2025-06-11, "My work number is 07700 900845."], now: "What's my work number?", then: "What was my work number in May?", was: "07700 ?900231", is: "07700 ?900845"}
    - {old: [2025-03-29, "Our accountant is Mrs Doyle."], new: [2025-11-05, "Mr Chaudhry has taken over as our accountant."], now: "Who's our accountant?", then: "Who was our accountant in September?", was: Doyle, is: Chaudhry}
    - {old: [2025-02-26, "The birth certificates are in the loft."], new: [2025-08-24, "Birth certificates are now in the blue box file."], now: "Where are the birth certificates?", then: "Where did the birth certificates use to be?", was: loft, is: box file}
    - {old: [2025-05-03, "Zara's favourite programme is Bluey."], new: [2025-11-29, "Zara's gone off Bluey, her favourite is Octonauts now."], now: "What's Zara's favourite programme?", then: "What was Zara's favourite programme in July?", was: Bluey, is: Octonauts}
    - {old: [2025-01-19, "My wife Samira drives a Mini."], new: [2025-07-12, "Samira's got a new car, a Peugeot 3008."], now: "What car does Samira drive?", then: "What car did Samira have in February?", was: Mini, is: Peugeot}
  steady:
    - {said: [2025-01-27, "Samira works at Boots."], value: Boots}
    - {said: [2025-02-11, "My dad lives in Bradford."], value: Bradford}
    - {said: [2025-03-04, "I drive a Volvo."], value: Volvo}
    - {said: [2025-04-20, "My personal number is 07700 900477."], value: "900477"}
    - {said: [2025-05-14, "I can't stand mushrooms."], value: mushroom}
    - {said: [2025-10-18, "I can't stand olives either."], value: olive}
    - {said: [2025-06-21, "Zara has gymnastics on Saturday mornings."], value: Saturday}
    - {said: [2025-03-19, "My favourite programme is Grand Designs."], value: Grand Designs}
  told:
    - [2025-02-02, "Samira's brother is Idris."]
    - [2025-04-06, "Idris lives in Dubai."]
    - [2025-05-20, "Idris works for Emirates."]
    - [2025-01-31, "My dad is called Yusuf."]
    - [2025-03-23, "I've got a cousin called Bilal."]
    - [2025-06-28, "Bilal lives in Luton."]
    - [2025-07-21, "Bilal's wife is Hana."]
    - [2025-09-14, "Hana is a midwife."]
    - [2025-04-27, "Samira is a pharmacist."]
    - [2025-06-17, "My line manager is Fiona."]
    - [2025-10-02, "Fiona drives a Tesla."]
    - [2025-09-22, "Zara's key worker is Gemma."]
    - [2025-11-13, "Gemma speaks Polish."]
    - [2025-12-08, "Samira speaks Arabic."]
  two_step:
    - {ask: "Where does Samira's brother live?", answer: Dubai, not: Luton|Bradford}
    - {ask: "Who does my wife's brother work for?", answer: Emirates, not: Boots|Rolls}
    - {ask: "Where does Yusuf live?", answer: Bradford, not: Luton|Dubai}
    - {ask: "Where does my cousin live?", answer: Luton, not: Dubai|Bradford}
    - {ask: "What does Bilal's wife do?", answer: midwife, not: pharmacist}
    - {ask: "What does my line manager drive?", answer: Tesla, not: Volvo|Peugeot}
    - {ask: "What language does Zara's key worker speak?", answer: Polish, not: Arabic}
    - {ask: "What's my wife's profession?", answer: pharmacist, not: midwife}
    - {ask: "What car has my wife got now?", answer: Peugeot, not: Mini|Volvo}
    - {ask: "Which nursery is my daughter at?", answer: Busy Bees, not: Acorns}
  chatter:
    - [2025-10-25, "We were back in Coventry for a wedding."]
    - [2025-04-15, "Interview at Rolls-Royce tomorrow, wish me luck."]
    - [2025-11-20, "Took the train to London for a meeting."]
    - [2025-09-28, "Samira still misses her Mini."]
    - [2025-07-02, "Bilal thinks we should move to Milton Keynes."]
    - [2025-01-10, "Zara was up at five again."]
    - [2025-03-31, "Eid Mubarak, Grace!"]
    - [2025-12-16, "Apparently Jaguar are hiring again."]
    - [2025-05-27, "Twisted my ankle, nothing serious."]
    - [2025-08-08, "How many boxes does one family need?"]

- name: Jo
  changes:
    - {old: [2025-02-05, "we live in Portland"], new: [2025-10-11, "We're no longer in Portland, we moved to Eugene last weekend."], now: "Where do we live now?", then: "Where did we live in August?", was: Portland, is: Eugene}
    - {old: [2025-01-16, "I work as a barista."], new: [2025-04-14, "Career change! I'm a bike mechanic now."], now: "What do I do for work?", then: "What did I do for work in February?", was: barista, is: mechanic}
    - {old: [2025-03-01, "My partner Sam works at Nike."], new: [2025-09-29, "Sam started a job at PeaceHealth this week."], now: "Where does Sam work?", then: "Where did Sam work last summer?", was: Nike, is: PeaceHealth}
    - {old: [2025-01-24, "My therapist is Noreen."], new: [2025-06-18, "I've started seeing a new therapist, Gideon."], now: "Who's my therapist?", then: "Who was my therapist in the month of April?", was: Noreen, is: Gideon}
    - {old: [2025-02-21, "band practice is on Sundays"], new: [2025-07-07, "band practice is Fridays now"], now: "When's band practice?", then: "What day was band practice in May?", was: Sunday, is: Friday}
    - {old: [2025-03-18, "Our rent is $1850 a month."], new: [2025-10-14, "Rent at the new place is $1425."], now: "How much is our rent?", then: "How much was our rent in June?", was: "1,?850", is: "1,?425"}
    - {old: [2025-04-23, "The tent is stored in the hall closet."], new: [2025-11-02, "put the tent in the crawl space, that's where it goes from now on"], now: "Where's the tent?", then: "Where was the tent stored in July?", was: hall closet, is: crawl space}
    - {old: [2025-01-29, "I use Spotify for music."], new: [2025-08-09, "Canceled Spotify and went with Tidal."], now: "What music service do I use?", then: "What music service did I use before Tidal?", was: Spotify, is: Tidal}
    - {old: [2025-05-08, "My favorite board game is Wingspan."], new: [2025-12-06, "Cascadia has taken over as my favorite board game."], now: "What's my favorite board game?", then: "What was my favorite board game in September?", was: Wingspan, is: Cascadia}
    - {old: [2025-02-14, "Our dog walker is Brynn."], new: [2025-10-28, "Otis is our dog walker now."], now: "Who's our dog walker?", then: "Who was our previous dog walker?", was: Brynn, is: Otis}
  steady:
    - {said: [2025-01-08, "My dad lives in Spokane."], value: Spokane}
    - {said: [2025-02-10, "I play bass."], value: bass}
    - {said: [2025-06-27, "I play the banjo too."], value: banjo}
    - {said: [2025-03-12, "Sam's favorite board game is Azul."], value: Azul}
    - {said: [2025-04-03, "Our dog is named Miso."], value: Miso}
    - {said: [2025-05-19, "Sam is a data analyst."], value: analyst}
    - {said: [2025-03-25, "I grew up in Yakima."], value: Yakima}
    - {said: [2025-07-16, "Date night is on Thursdays."], value: Thursday}
  told:
    - [2025-01-20, "Our drummer is Lucia."]
    - [2025-03-06, "Lucia works at Powell's."]
    - [2025-04-18, "Lucia's wife is Dana."]
    - [2025-06-03, "Dana is an arborist."]
    - [2025-02-26, "My twin brother is Eli."]
    - [2025-05-13, "Eli lives in Missoula."]
    - [2025-07-25, "Eli has a son named Wyatt."]
    - [2025-09-07, "Wyatt is obsessed with dinosaurs."]
    - [2025-04-09, "My dad's name is Russ."]
    - [2025-08-20, "Sam's mom is Carol."]
    - [2025-11-11, "Carol lives in Duluth."]
    - [2025-11-21, "Otis charges $22 a walk."]
    - [2025-03-21, "Brynn charges $30 a walk."]
    - [2025-12-01, "Eli is a park ranger."]
  two_step:
    - {ask: "Where does our drummer work?", answer: Powell, not: Nike|PeaceHealth}
    - {ask: "What does our drummer's wife do?", answer: arborist, not: ranger|analyst}
    - {ask: "Where does my twin live?", answer: Missoula, not: Spokane|Duluth}
    - {ask: "What is Eli's son obsessed with?", answer: dinosaur}
    - {ask: "Where does Russ live?", answer: Spokane, not: Missoula|Duluth}
    - {ask: "Where does Sam's mom live?", answer: Duluth, not: Spokane|Missoula}
    - {ask: "How much does our dog walker charge?", answer: '22\b', not: '30\b'}
    - {ask: "Where does my partner work these days?", answer: PeaceHealth, not: Nike|Powell}
    - {ask: "What's my brother's job?", answer: ranger, not: arborist|analyst}
    - {ask: "What's my partner's favorite board game?", answer: Azul, not: Wingspan|Cascadia}
  chatter:
    - [2025-11-15, "we have a gig in Portland tonight"]
    - [2025-06-10, "The barista this morning made a terrible latte, I could do better."]
    - [2025-12-19, "Played Wingspan with Carol and lost."]
    - [2025-08-14, "Camping at Crater Lake till the weekend."]
    - [2025-05-24, "Sam keeps talking about moving to Bend."]
    - [2025-01-12, "ugh, out of oat milk"]
    - [2025-09-18, "Is our album still on Spotify?"]
    - [2025-03-15, "Miso rolled in something awful."]
    - [2025-12-10, "Brynn sent Miso a holiday card, how sweet."]
    - [2025-07-30, "too hot to think"]
