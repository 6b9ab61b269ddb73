# Twenty-four more lives for tuning how changed facts are answered.
# Everything here is model-written and model-labelled. The people are invented.
#
# The format is that of tuning.yaml. Each life has ten `changes`, four `steady` facts and three
# `chatter` messages, which mention an old or a new value, or sound like a change, and change
# nothing. `told` and `two_step` are empty. Seasons are northern.

- name: Beryl
  changes:
    - {old: [2025-01-14, "Dr Anand looks after me at the surgery."], new: [2025-07-22, "Dr Anand has retired, so they've put me with a Dr Whitlock."], now: "Which doctor am I under?", then: "Who was my doctor at Easter?", was: "Anand", is: "Whitlock"}
    - {old: [2025-02-03, "I take ramipril for my blood pressure."], new: [2025-09-09, "That cough was the tablets, apparently. I'm to have losartan for my blood pressure instead."], now: "What do I take for my blood pressure?", then: "What blood pressure tablets was I on in May?", was: "ramipril", is: "losartan"}
    - {old: [2025-02-19, "My cleaner is a girl called Kasia."], new: [2025-10-06, "Maureen has taken over the cleaning from Kasia."], now: "Who does my cleaning?", then: "Who was cleaning for me in the summer?", was: "Kasia", is: "Maureen"}
    - {old: [2025-03-05, "Whist is on a Monday afternoon."], new: [2025-06-12, "They've double-booked the hall, so whist will be Fridays from now on."], now: "Which day is whist?", then: "Which day was whist in April?", was: "Monday", is: "Friday"}
    - {old: [2025-01-27, "I keep my hearing aid batteries in the bureau."], new: [2025-08-18, "I've moved the hearing aid batteries to my bedside drawer, it saves the stairs."], now: "Where will I find my hearing aid batteries?", then: "Where did I use to keep the hearing aid batteries?", was: "bureau", is: "bedside"}
    - {old: [2025-04-11, "The key safe number is 1947."], new: [2025-11-03, "Colin reset the key safe this morning. It's 6205."], now: "What's the number for the key safe?", then: "What was the key safe number before Colin reset it?", was: "1947", is: "6205"}
    - {old: [2025-03-18, "I have the Telegraph delivered every morning."], new: [2025-09-26, "I've cancelled the Telegraph and I'm having the Yorkshire Post."], now: "What paper do I take?", then: "What paper was I getting in June?", was: "Telegraph", is: "Yorkshire Post"}
    - {old: [2025-05-02, "My sister Edna lives in Filey."], new: [2025-11-19, "We got Edna settled in her new flat in Harrogate yesterday."], now: "Where is Edna living?", then: "Where did my sister live in August?", was: "Filey", is: "Harrogate"}
    - {old: [2025-02-08, "Smudge eats Whiskas."], new: [2025-07-04, "Smudge turns his nose up at everything but Sheba these days."], now: "What does Smudge eat?", then: "What was I feeding Smudge in March?", was: "Whiskas", is: "Sheba"}
    - {old: [2025-04-23, "My prescriptions come from Boots."], new: [2025-10-21, "I've asked for my prescriptions to go to Rowlands, as they deliver."], now: "Which chemist does my prescriptions?", then: "Which chemist did I use in July?", was: "Boots", is: "Rowlands"}
  steady:
    - {said: [2025-01-20, "My son Colin lives in Wakefield."], value: "Wakefield"}
    - {said: [2025-03-11, "I take levothyroxine for my thyroid."], value: "levothyroxine"}
    - {said: [2025-05-16, "Chapel is on Sunday mornings."], value: "Sunday"}
    - {said: [2025-06-07, "My will is in the blue suitcase."], value: "suitcase"}
  told: []
  two_step: []
  chatter:
    - [2025-08-30, "Had a lovely card from Dr Anand, he's taken up golf."]
    - [2025-10-12, "I've changed the beds, that's my lot for today."]
    - [2025-12-05, "Edna does miss the sea at Filey."]

- name: DeShawn
  changes:
    - {old: [2025-01-09, "I'm a forklift operator at the plant."], new: [2025-06-16, "Got the promotion! You're looking at the new shift supervisor."], now: "What's my job title?", then: "What did I do for work in March?", was: "forklift", is: "supervisor"}
    - {old: [2025-02-12, "My truck's a 2014 Silverado."], new: [2025-08-23, "The Silverado finally died. Drove home in a Tacoma."], now: "What truck do I have?", then: "What truck did I have back in May?", was: "Silverado", is: "Tacoma"}
    - {old: [2025-03-01, "Rent is $1,250 a month."], new: [2025-09-01, "Landlord bumped the rent to $1,395."], now: "How much is my rent?", then: "How much rent was I paying in June?", was: "1,?250", is: "1,?395"}
    - {old: [2025-01-25, "I get my hair cut by Lonnie."], new: [2025-05-10, "Lonnie left town, so Trey's been cutting my hair."], now: "Who cuts my hair?", then: "Who cut my hair before Trey?", was: "Lonnie", is: "Trey"}
    - {old: [2025-04-04, "My phone plan is through Verizon."], new: [2025-10-14, "Ported my number over to Mint Mobile, saving forty bucks."], now: "Who's my phone carrier?", then: "What carrier did I have in July?", was: "Verizon", is: "Mint"}
    - {old: [2025-01-17, "I lift at Planet Fitness."], new: [2025-07-07, "Canceled Planet Fitness. Signed up at Crunch."], now: "What gym do I go to?", then: "Where was I working out in February?", was: "Planet Fitness", is: "Crunch"}
    - {old: [2025-02-22, "My son Malik wears a size 4 shoe."], new: [2025-09-19, "Malik's feet grew again, he's in a 6 now."], now: "What size shoe does Malik wear?", then: "What was Malik's shoe size in April?", was: "4\\b", is: "6\\b"}
    - {old: [2025-03-28, "The garage code's 8812."], new: [2025-11-08, "New garage code: 3057."], now: "What's the code for the garage?", then: "What was the old garage code?", was: "8812", is: "3057"}
    - {old: [2025-05-06, "I've got my car insurance with Geico."], new: [2025-11-20, "Progressive beat Geico's quote so I went with them."], now: "Who do I have car insurance with?", then: "Who was my car insurance with in September?", was: "Geico", is: "Progressive"}
    - {old: [2025-04-15, "My girlfriend Tasha works at Kroger."], new: [2025-10-02, "Tasha's first day at Costco went great."], now: "Where's Tasha working?", then: "Where did Tasha work over the summer?", was: "Kroger", is: "Costco"}
  steady:
    - {said: [2025-01-30, "My mom stays in Memphis."], value: "Memphis"}
    - {said: [2025-03-14, "Tasha drives a Nissan Altima."], value: "Altima"}
    - {said: [2025-05-21, "I wear a size 12 shoe."], value: "12\\b"}
    - {said: [2025-06-09, "The gate code is 7740."], value: "7740"}
  told: []
  two_step: []
  chatter:
    - [2025-09-14, "Saw a Silverado just like my old one today."]
    - [2025-07-25, "Switched to the other couch cushion, this one's shot."]
    - [2025-12-03, "Verizon keeps mailing me offers to come back."]

- name: Ananya
  changes:
    - {old: [2025-01-16, "I am working with Infosys as a tester."], new: [2025-08-04, "Today was my joining date at Wipro. Induction went on the whole day."], now: "Which company am I with?", then: "Which company was I with in April?", was: "Infosys", is: "Wipro"}
    - {old: [2025-02-06, "We stay in Koramangala."], new: [2025-07-19, "We have shifted to Whitefield, finally all the unpacking is over."], now: "Which area do we stay in?", then: "Where were we staying in March?", was: "Koramangala", is: "Whitefield"}
    - {old: [2025-02-24, "Our cook's name is Lakshmi."], new: [2025-08-11, "Lakshmi cannot come this far, so Shanti is our cook from today."], now: "Who is our cook?", then: "Who was cooking for us in May?", was: "Lakshmi", is: "Shanti"}
    - {old: [2025-03-10, "I go to office by scooter."], new: [2025-09-15, "No more scooter for me, I am taking the metro to office daily."], now: "How do I go to office?", then: "How was I commuting in June?", was: "scooter", is: "metro"}
    - {old: [2025-01-29, "Our gas connection is Indane."], new: [2025-07-28, "Got the gas connection transferred to Bharat Gas."], now: "Who supplies our gas?", then: "Which gas connection did we have earlier?", was: "Indane", is: "Bharat"}
    - {old: [2025-04-07, "Aarav's maths tuition is at 5 pm."], new: [2025-10-09, "Sir has changed the timing, Aarav's maths tuition will be at 6:30 pm hereafter."], now: "What time is Aarav's maths tuition?", then: "What time was Aarav's maths tuition in August?", was: "5 ?pm", is: "6:30"}
    - {old: [2025-03-21, "My SIM is Airtel."], new: [2025-11-12, "Airtel has no signal in this flat so I ported to Jio."], now: "Which network is my SIM on?", then: "Which network was I on before Jio?", was: "Airtel", is: "Jio"}
    - {old: [2025-05-03, "The locker key is kept in the steel almirah."], new: [2025-10-25, "I took the locker key out of the almirah and kept it in the puja room."], now: "Where is the locker key kept?", then: "Where was the locker key in July?", was: "almirah", is: "puja room"}
    - {old: [2025-02-14, "Appa is on metformin for his sugar."], new: [2025-06-24, "Doctor stopped Appa's metformin and has started him on glimepiride."], now: "What does Appa take for sugar?", then: "What was Appa taking for sugar in April?", was: "metformin", is: "glimepiride"}
    - {old: [2025-04-18, "We order groceries from BigBasket."], new: [2025-12-01, "These days all our groceries come from Zepto only."], now: "Where do we order groceries from?", then: "Where were we ordering groceries from in September?", was: "BigBasket", is: "Zepto"}
  steady:
    - {said: [2025-01-11, "My native place is Madurai."], value: "Madurai"}
    - {said: [2025-03-03, "My husband Karthik works at Bosch."], value: "Bosch"}
    - {said: [2025-05-12, "Aarav's karate class is at 7 am."], value: "7 ?am"}
    - {said: [2025-06-02, "Karthik's SIM is BSNL."], value: "BSNL"}
  told: []
  two_step: []
  chatter:
    - [2025-10-04, "Met my old Infosys team for lunch."]
    - [2025-11-22, "Nothing in Whitefield matches the dosa in Koramangala."]
    - [2025-05-26, "They have changed the hero in that serial again."]

- name: Bazza
  changes:
    - {old: [2025-01-21, "I'm driving a Hilux for the work ute."], new: [2025-07-30, "Picked up the new work ute, she's a Triton."], now: "What's my work ute?", then: "What ute did I have in April?", was: "Hilux", is: "Triton"}
    - {old: [2025-02-10, "Home's in Dubbo."], new: [2025-10-11, "Keys in hand, mate. We're officially Mudgee locals."], now: "Where do I live these days?", then: "Where was I living in July?", was: "Dubbo", is: "Mudgee"}
    - {old: [2025-03-06, "Our power's with Origin."], new: [2025-10-20, "Gave Origin the flick and put the power with Red Energy."], now: "Who's our power with?", then: "Who did we get power from in May?", was: "Origin", is: "Red Energy"}
    - {old: [2025-01-31, "My apprentice is a young bloke called Jayden."], new: [2025-06-09, "Got a new apprentice, Cooper. Jayden's gone off to the mines."], now: "Who's my apprentice?", then: "Who was my apprentice in March?", was: "Jayden", is: "Cooper"}
    - {old: [2025-04-02, "Footy training's Tuesday nights."], new: [2025-07-15, "Coach has shifted footy training to Wednesdays."], now: "What night's footy training?", then: "What night was footy training in May?", was: "Tuesday", is: "Wednesday"}
    - {old: [2025-02-17, "My beer is Tooheys."], new: [2025-09-05, "Gone right off Tooheys, I'm a Coopers man now."], now: "What beer do I drink?", then: "What beer did I use to drink?", was: "Tooheys", is: "Coopers"}
    - {old: [2025-03-25, "My super's in Cbus."], new: [2025-11-17, "Rolled all my super into Hostplus this arvo."], now: "Which super fund am I in?", then: "Which fund was my super in back in August?", was: "Cbus", is: "Hostplus"}
    - {old: [2025-05-08, "The missus, Shaz, is a teacher's aide."], new: [2025-10-28, "Shaz has chucked in the school job, she's a vet nurse now."], now: "What does Shaz do for a living?", then: "What was Shaz's job in June?", was: "aide", is: "vet nurse"}
    - {old: [2025-01-13, "Bluey gets Pedigree for his tea."], new: [2025-05-20, "Vet said to put Bluey on Black Hawk, so that's what he's eating."], now: "What dog food does Bluey have?", then: "What did Bluey eat in February?", was: "Pedigree", is: "Black Hawk"}
    - {old: [2025-04-19, "Boat's stored at Macca's place."], new: [2025-12-06, "Towed the boat over to the marina, it's staying there from here on."], now: "Where's the boat kept?", then: "Where was the boat in September?", was: "Macca", is: "marina"}
  steady:
    - {said: [2025-01-18, "I barrack for the Rabbitohs."], value: "Rabbitohs"}
    - {said: [2025-03-12, "Shaz has a Mazda CX-5."], value: "Mazda"}
    - {said: [2025-04-27, "Dad's out at Broken Hill."], value: "Broken Hill"}
    - {said: [2025-06-14, "The caravan's kept in the carport."], value: "carport"}
  told: []
  two_step: []
  chatter:
    - [2025-11-09, "Had a job back in Dubbo today."]
    - [2025-08-22, "Swapped a tyre on the side of the highway, stinking hot."]
    - [2025-12-13, "Macca brought a slab of Tooheys round, the dag."]

- name: Aoife
  changes:
    - {old: [2025-01-15, "I'm renting in Rathmines."], new: [2025-08-30, "All moved in to the new gaff in Stoneybatter!"], now: "Where am I living?", then: "Where was I living in May?", was: "Rathmines", is: "Stoneybatter"}
    - {old: [2025-02-04, "I'm going out with a fella called Cian."], new: [2025-10-18, "Cian and I finished a while back. I'm seeing Donal now, he's lovely."], now: "Who am I going out with?", then: "Who was I going out with in March?", was: "Cian", is: "Donal"}
    - {old: [2025-02-26, "I report to Fergal in work."], new: [2025-07-03, "Big reshuffle in work, I'm under Niamh from Monday."], now: "Who's my boss?", then: "Who did I report to in April?", was: "Fergal", is: "Niamh"}
    - {old: [2025-03-13, "I get the Luas in to work."], new: [2025-09-10, "I'm after getting a bike, so I cycle to work now."], now: "How do I get to work?", then: "How did I get to work in June?", was: "Luas", is: "cycl|bike"}
    - {old: [2025-01-23, "My current account is with AIB."], new: [2025-06-02, "Closed the AIB account, my wages go into Revolut now."], now: "Who's my current account with?", then: "Who was I banking with in February?", was: "AIB", is: "Revolut"}
    - {old: [2025-04-08, "My usual coffee is a flat white."], new: [2025-11-04, "I've gone over to americanos, can't be dealing with the milk."], now: "What's my usual coffee?", then: "What coffee was I ordering in the summer?", was: "flat white", is: "americano"}
    - {old: [2025-03-19, "Health insurance is with VHI."], new: [2025-12-01, "Renewal came round and I went with Laya for the health insurance."], now: "Who's my health insurer?", then: "Who was my health insurer in October?", was: "VHI", is: "Laya"}
    - {old: [2025-05-01, "My brother Oisin is over in Perth."], new: [2025-09-24, "Oisin's left Perth for Toronto, Mam is raging."], now: "Where's my brother living?", then: "Where was Oisin before Toronto?", was: "Perth", is: "Toronto"}
    - {old: [2025-02-11, "Choir rehearses in St Kevin's hall."], new: [2025-09-16, "Choir's new home is the Unitarian church."], now: "Where does choir rehearse?", then: "Where did choir rehearse in the spring?", was: "Kevin", is: "Unitarian"}
    - {old: [2025-04-26, "My housemate is Grainne."], new: [2025-11-12, "Marta's my housemate now, she arrived with eleven plants."], now: "Who's my housemate?", then: "Who was my housemate in July?", was: "Grainne", is: "Marta"}
  steady:
    - {said: [2025-01-07, "Mam lives in Ennis."], value: "Ennis"}
    - {said: [2025-03-02, "I'm a coeliac."], value: "coeliac"}
    - {said: [2025-05-17, "My savings are in the credit union."], value: "credit union"}
    - {said: [2025-06-20, "I work for the ESB."], value: "ESB"}
  told: []
  two_step: []
  chatter:
    - [2025-11-29, "Bumped into Cian on Camden Street, mortified."]
    - [2025-07-20, "Half thinking of moving to Berlin."]
    - [2025-10-08, "The Luas was down again, I hear."]

- name: kai
  changes:
    - {old: [2025-01-19, "my phone's a pixel 6"], new: [2025-08-12, "dropped my phone in the lake lol. got an iphone 15 now"], now: "what phone do i have", then: "what phone did i have in april", was: "pixel", is: "iphone"}
    - {old: [2025-02-02, "i'm majoring in biology"], new: [2025-09-04, "it's official, switched my major to psych"], now: "what's my major", then: "what was my major in the spring", was: "biology", is: "psych"}
    - {old: [2025-02-21, "wifi password is tacocat22"], new: [2025-08-27, "changed the wifi pw to mangoboat9"], now: "what's the wifi password", then: "what was the wifi password in june", was: "tacocat22", is: "mangoboat9"}
    - {old: [2025-03-08, "i work weekends at chipotle"], new: [2025-06-21, "quit chipotle!! trader joe's hired me"], now: "where do i work", then: "where did i work in may", was: "chipotle", is: "trader joe"}
    - {old: [2025-01-26, "i live in baker hall"], new: [2025-08-20, "out of the dorms at last, my place is on elm street"], now: "where do i live", then: "where was i living in march", was: "baker", is: "elm"}
    - {old: [2025-04-12, "my fav game is valorant"], new: [2025-10-30, "ok hades has replaced valorant as my number one game"], now: "what's my favorite game", then: "what was my favorite game in july", was: "valorant", is: "hades"}
    - {old: [2025-02-15, "my advisor is professor nguyen"], new: [2025-09-18, "they assigned me a different advisor, professor stein"], now: "who's my advisor", then: "who was my advisor before", was: "nguyen", is: "stein"}
    - {old: [2025-03-30, "i use spotify for music"], new: [2025-11-15, "moved all my playlists to tidal and killed my spotify"], now: "what music app do i use", then: "what did i use for music in august", was: "spotify", is: "tidal"}
    - {old: [2025-05-05, "my hair's dyed blue"], new: [2025-10-10, "guess who has pink hair now"], now: "what color is my hair", then: "what color was my hair over the summer", was: "blue", is: "pink"}
    - {old: [2025-04-24, "dnd is at theo's apartment"], new: [2025-11-22, "theo got a cat and i'm allergic so we play dnd at ravi's from now on"], now: "where do we play dnd", then: "where was dnd in september", was: "theo", is: "ravi"}
  steady:
    - {said: [2025-01-10, "my laptop is a thinkpad"], value: "thinkpad"}
    - {said: [2025-03-16, "my sister is majoring in history"], value: "history"}
    - {said: [2025-05-28, "my parents live in fresno"], value: "fresno"}
    - {said: [2025-07-04, "my bike lock combo is 2291"], value: "2291"}
  told: []
  two_step: []
  chatter:
    - [2025-09-29, "chipotle for dinner, felt weird being a customer"]
    - [2025-11-06, "might go green next with my hair idk"]
    - [2025-12-08, "failed a biology question at trivia, embarrassing"]

- name: Margaret Ellen
  changes:
    - {old: [2025-01-08, "My cardiologist is Dr. Feldman."], new: [2025-06-19, "I saw Dr. Rao today. She'll be my cardiologist going forward."], now: "Who is my heart doctor?", then: "Who was my cardiologist in March?", was: "Feldman", is: "Rao"}
    - {old: [2025-02-13, "I'm on warfarin as a blood thinner."], new: [2025-07-01, "No more warfarin, hallelujah. They have me on Eliquis."], now: "Which blood thinner do I take?", then: "Which blood thinner was I taking in April?", was: "warfarin", is: "Eliquis"}
    - {old: [2025-03-04, "My Medicare plan is with Humana."], new: [2025-12-02, "I dropped Humana and my Medicare plan is Aetna now."], now: "Who is my Medicare plan with?", then: "Who had my Medicare plan in the summer?", was: "Humana", is: "Aetna"}
    - {old: [2025-01-24, "Our address is 418 Magnolia Drive."], new: [2025-09-13, "Please note our new address, 27 Heron Court."], now: "What is our address?", then: "What was our address in May?", was: "Magnolia", is: "Heron"}
    - {old: [2025-04-09, "Hector mows our lawn."], new: [2025-10-01, "A nice young man named Wyatt is doing the lawn for us now."], now: "Who takes care of the lawn?", then: "Who did the lawn in July?", was: "Hector", is: "Wyatt"}
    - {old: [2025-02-27, "We worship at First Baptist."], new: [2025-10-19, "We've joined Trinity Methodist, it's so much closer than our old church."], now: "What church do we attend?", then: "What church were we attending in June?", was: "Baptist", is: "Trinity|Methodist"}
    - {old: [2025-03-22, "My grandson Tyler is stationed at Fort Hood."], new: [2025-08-08, "Tyler got his orders and has reported to Fort Carson."], now: "Where is Tyler stationed?", then: "Where was my grandson stationed in April?", was: "Hood", is: "Carson"}
    - {old: [2025-05-14, "The checkbook stays in the rolltop desk."], new: [2025-09-22, "With the desk gone, I'm keeping the checkbook in the china cabinet."], now: "Where's the checkbook?", then: "Where did I keep the checkbook in July?", was: "rolltop", is: "china cabinet"}
    - {old: [2025-01-18, "I have my hair done every Thursday."], new: [2025-05-27, "My standing hair appointment is on Saturdays now."], now: "What day do I get my hair done?", then: "What day was my hair appointment in February?", was: "Thursday", is: "Saturday"}
    - {old: [2025-04-30, "My email is mellen@example.com."], new: [2025-11-11, "Tyler set me up with a new email, grandmame@example.org. The old one got hacked."], now: "What's my email address?", then: "What was my previous email address?", was: "mellen@", is: "grandmame@"}
  steady:
    - {said: [2025-01-29, "My eye doctor is Dr. Birch."], value: "Birch"}
    - {said: [2025-03-15, "My husband Earl takes Lipitor."], value: "Lipitor"}
    - {said: [2025-05-22, "Bridge club meets on Wednesdays."], value: "Wednesday"}
    - {said: [2025-06-28, "Our daughter lives in Savannah."], value: "Savannah"}
  told: []
  two_step: []
  chatter:
    - [2025-10-26, "Drove past Magnolia Drive and they've painted the door."]
    - [2025-08-15, "My friend Opal is still on warfarin, poor thing."]
    - [2025-11-04, "I changed all the clocks back."]

- name: Imran
  changes:
    - {old: [2025-01-12, "I work out of the Leeds office."], new: [2025-07-07, "As of this week I'm based in the Manchester office."], now: "Which office am I based in?", then: "Which office was I in during March?", was: "Leeds", is: "Manchester"}
    - {old: [2025-02-07, "Our mortgage is with Halifax."], new: [2025-09-29, "Remortgage completed today, we're with Barclays."], now: "Who's our mortgage lender?", then: "Who was the mortgage with in June?", was: "Halifax", is: "Barclays"}
    - {old: [2025-02-20, "Zara goes to Little Acorns nursery."], new: [2025-06-11, "We pulled Zara out of Little Acorns. She's at Busy Bees and loving it."], now: "Which nursery is Zara at?", then: "Which nursery was Zara at in April?", was: "Acorns", is: "Busy Bees"}
    - {old: [2025-03-16, "I catch the 7:42 train in the mornings."], new: [2025-07-14, "My morning train is the 6:55 now, God help me."], now: "Which train do I catch?", then: "Which train was I catching in May?", was: "7:42", is: "6:55"}
    - {old: [2025-01-28, "My parking space is bay 14."], new: [2025-08-05, "Facilities have given me bay 63 for parking instead."], now: "Where's my parking space?", then: "What was my parking bay in February?", was: "14", is: "63"}
    - {old: [2025-04-03, "Akbar's is our go-to for a takeaway."], new: [2025-10-24, "Akbar's has gone downhill. We always order from Mumtaz now."], now: "Where do we usually get a takeaway?", then: "Where did we get takeaways in the summer?", was: "Akbar", is: "Mumtaz"}
    - {old: [2025-05-10, "Five-a-side kicks off at 8pm."], new: [2025-11-03, "We lost our slot, so five-a-side is 9pm every week."], now: "What time's five-a-side?", then: "What time did five-a-side use to be?", was: "8 ?pm", is: "9 ?pm"}
    - {old: [2025-03-01, "My wife Sana drives a Corsa."], new: [2025-08-16, "Sana's Corsa failed its MOT so we've got her a Honda Jazz."], now: "What does Sana drive?", then: "What did my wife drive before the Jazz?", was: "Corsa", is: "Honda|Jazz"}
    - {old: [2025-04-21, "The alarm code is 5190."], new: [2025-12-09, "The engineer's been, and it's 7734 for the alarm from today."], now: "What's the alarm code?", then: "What was the alarm code in October?", was: "5190", is: "7734"}
    - {old: [2025-01-23, "I'm a 36 waist."], new: [2025-10-13, "All that running's paid off, I'm down to a 32 waist."], now: "What's my waist size?", then: "What waist size was I in March?", was: "36", is: "32"}
  steady:
    - {said: [2025-01-05, "I drive a Skoda Octavia."], value: "Skoda|Octavia"}
    - {said: [2025-03-09, "My parents live in Bradford."], value: "Bradford"}
    - {said: [2025-05-25, "Yusuf goes to Moorside Primary."], value: "Moorside"}
    - {said: [2025-06-18, "The house insurance is with Aviva."], value: "Aviva"}
  told: []
  two_step: []
  chatter:
    - [2025-09-11, "Popping over to the Leeds office for a meeting tomorrow."]
    - [2025-11-18, "Halifax sent a closing statement."]
    - [2025-05-19, "Changed three nappies before seven this morning."]

- name: Noreen
  changes:
    - {old: [2025-01-10, "We get the heating oil from Corrib."], new: [2025-09-25, "I rang around and we're getting the heating oil off Sweeney's from here on."], now: "Who do we get the oil from?", then: "Who supplied the oil in the spring?", was: "Corrib", is: "Sweeney"}
    - {old: [2025-02-05, "Father Brennan is our parish priest."], new: [2025-08-17, "We've a new parish priest, a Father Okeke."], now: "Who's the parish priest?", then: "Who was the parish priest in May?", was: "Brennan", is: "Okeke"}
    - {old: [2025-02-23, "I do the big shop in SuperValu."], new: [2025-06-13, "SuperValu's gone too dear. It's Aldi for the big shop now."], now: "Where do I do the big shop?", then: "Where did I do the big shop in March?", was: "SuperValu", is: "Aldi"}
    - {old: [2025-03-14, "Our vet is Mr Geraghty."], new: [2025-10-07, "Geraghty sold the practice, so Orla Finn is our vet."], now: "Who's our vet?", then: "Who was the vet before Orla?", was: "Geraghty", is: "Orla|Finn"}
    - {old: [2025-01-22, "My daughter Maeve is nursing in Beaumont."], new: [2025-07-21, "Maeve got the transfer to Castlebar hospital and started this morning, thank God."], now: "What hospital is Maeve in?", then: "Where was Maeve nursing in April?", was: "Beaumont", is: "Castlebar"}
    - {old: [2025-04-06, "We go to the half eleven Mass."], new: [2025-09-07, "We've taken to going to the nine o'clock Mass instead."], now: "Which Mass do we go to?", then: "Which Mass did we go to in June?", was: "half eleven|11:30", is: "nine|9:00"}
    - {old: [2025-03-29, "The tractor key hangs in the back porch."], new: [2025-11-14, "After the robberies Pat keeps the tractor key in the hot press."], now: "Where's the key of the tractor?", then: "Where was the tractor key kept in August?", was: "porch", is: "hot press"}
    - {old: [2025-05-09, "We've nine hens."], new: [2025-10-30, "The fox got in. We're down to five hens."], now: "How many hens have we?", then: "How many hens had we in July?", was: "nine|9\\b", is: "five|5\\b"}
    - {old: [2025-02-16, "It's Barry's tea we drink in this house."], new: [2025-08-06, "Would you believe we're a Lyons tea house now."], now: "What tea do we drink?", then: "What tea did we use to drink?", was: "Barry", is: "Lyons"}
    - {old: [2025-04-28, "Pat sleeps in the front bedroom."], new: [2025-11-25, "With the hip, Pat's sleeping in the parlour for good."], now: "Where does Pat sleep?", then: "Where was Pat sleeping in September?", was: "front bedroom", is: "parlour"}
  steady:
    - {said: [2025-01-17, "My sister Bridie is in Boston."], value: "Boston"}
    - {said: [2025-03-08, "Bingo's on a Thursday."], value: "Thursday"}
    - {said: [2025-05-19, "We get the meat from Kelly's."], value: "Kelly"}
    - {said: [2025-06-24, "We've two donkeys."], value: "donkey"}
  told: []
  two_step: []
  chatter:
    - [2025-10-16, "Father Brennan was back for a funeral."]
    - [2025-09-02, "There's a great change in the evenings."]
    - [2025-12-10, "Met Bridie's old teacher outside SuperValu."]

- name: Chloe
  changes:
    - {old: [2025-01-13, "I'm at Canva, on the design team."], new: [2025-09-15, "First week at Atlassian and my brain is mush."], now: "Who's my employer?", then: "Who was I working for in June?", was: "Canva", is: "Atlassian"}
    - {old: [2025-02-01, "My flat's in Newtown."], new: [2025-06-28, "Signed the lease and moved into Marrickville on the same day, wrecked."], now: "What suburb am I in?", then: "What suburb was I in back in March?", was: "Newtown", is: "Marrickville"}
    - {old: [2025-02-09, "I pay $620 a week in rent."], new: [2025-07-02, "Rent at this place is $710 a week, ouch."], now: "What's my weekly rent?", then: "What was I paying in rent in April?", was: "620", is: "710"}
    - {old: [2025-03-18, "My physio's name is Hamish."], new: [2025-08-26, "I've started seeing Bec for physio since Hamish went overseas."], now: "Who do I see for physio?", then: "Who was my physio in May?", was: "Hamish", is: "Bec"}
    - {old: [2025-01-25, "I have oat milk in my coffee."], new: [2025-05-30, "Make it soy in my coffee from now on, I'm over oat."], now: "What milk do I have in coffee?", then: "What milk was I having in February?", was: "oat", is: "soy"}
    - {old: [2025-04-10, "NBN is through Telstra."], new: [2025-07-11, "Aussie Broadband connected us today, so long Telstra."], now: "Who's my internet provider?", then: "Who was my last internet provider?", was: "Telstra", is: "Aussie"}
    - {old: [2025-02-27, "I do parkrun at St Peters."], new: [2025-10-04, "Cooks River is my home parkrun these days."], now: "Where do I do parkrun?", then: "Where did I do parkrun in July?", was: "St Peters", is: "Cooks River"}
    - {old: [2025-05-15, "I wear a Fitbit."], new: [2025-11-28, "Treated myself to a Garmin in the sales, the Fitbit's retired."], now: "What watch do I wear?", then: "What was I wearing on my wrist in August?", was: "Fitbit", is: "Garmin"}
    - {old: [2025-03-23, "Mum's living up in Noosa."], new: [2025-10-22, "Mum sold up and she's down in Hobart now."], now: "Where does Mum live?", then: "Where was Mum living in June?", was: "Noosa", is: "Hobart"}
    - {old: [2025-04-29, "I'm in the office on Mondays."], new: [2025-09-23, "My office day is Thursday with this team."], now: "Which day do I go into the office?", then: "Which was my office day in July?", was: "Monday", is: "Thursday"}
  steady:
    - {said: [2025-01-06, "My cat's called Miso."], value: "Miso"}
    - {said: [2025-03-11, "Dad lives in Geelong."], value: "Geelong"}
    - {said: [2025-05-23, "My mobile's with Optus."], value: "Optus"}
    - {said: [2025-06-17, "Pottery is on Wednesday nights."], value: "Wednesday"}
  told: []
  two_step: []
  chatter:
    - [2025-08-09, "Dinner in Newtown tonight with the girls."]
    - [2025-11-07, "Made the slides in Canva, old habits."]
    - [2025-04-20, "I reckon I should switch careers and become a florist."]

- name: Rajesh
  changes:
    - {old: [2025-01-07, "I am posted at the Nagpur branch."], new: [2025-06-16, "Transfer order has come through and I took charge at Indore branch today."], now: "Where am I posted?", then: "Where was my posting in March?", was: "Nagpur", is: "Indore"}
    - {old: [2025-02-18, "Our driver is Santosh."], new: [2025-07-09, "We have kept a new driver, Mukesh."], now: "What is our driver's name?", then: "Who was our driver in April?", was: "Santosh", is: "Mukesh"}
    - {old: [2025-01-30, "I own a Maruti Swift."], new: [2025-10-20, "Took delivery of the Creta on Diwali! Gave the Swift in exchange."], now: "Which car do I own?", then: "Which car did I have in August?", was: "Maruti|Swift", is: "Creta"}
    - {old: [2025-03-12, "My daughter Pooja studies in Kendriya Vidyalaya."], new: [2025-07-01, "Pooja got admission in Delhi Public School and classes began today."], now: "In which school is Pooja studying?", then: "Pooja was in which school in April?", was: "Kendriya", is: "Delhi Public"}
    - {old: [2025-04-05, "My monthly SIP is 10,000 rupees."], new: [2025-09-10, "I have stepped up the SIP to 15,000."], now: "How much is my SIP?", then: "How much was my SIP in June?", was: "10,?000", is: "15,?000"}
    - {old: [2025-02-22, "Mr Deshpande is the CA who files my returns."], new: [2025-08-18, "Henceforth Mrs Agrawal will be filing my returns."], now: "Who files my tax returns?", then: "Who used to file my returns?", was: "Deshpande", is: "Agrawal"}
    - {old: [2025-01-19, "We have Tata Play for TV."], new: [2025-07-24, "Tata Play is disconnected, we took Dish TV here."], now: "Which TV connection do we have?", then: "Which TV connection did we have in May?", was: "Tata", is: "Dish"}
    - {old: [2025-05-02, "I take 20 mg of telmisartan."], new: [2025-11-13, "BP was high, so doctor has doubled my telmisartan to 40 mg."], now: "What is my telmisartan dose?", then: "What was my telmisartan dose in September?", was: "20 ?mg", is: "40 ?mg"}
    - {old: [2025-03-26, "Mother lives with my brother in Pune."], new: [2025-10-05, "We have brought Mother to Ujjain, she will stay with my sister permanently."], now: "Where does Mother live?", then: "Where was Mother living in July?", was: "Pune", is: "Ujjain"}
    - {old: [2025-04-16, "For exercise I play badminton every morning."], new: [2025-12-02, "Knee is not allowing badminton, so my morning exercise is swimming now."], now: "What do I do for exercise?", then: "What exercise was I doing in the monsoon?", was: "badminton", is: "swimming"}
  steady:
    - {said: [2025-01-14, "My wife Sunita teaches Sanskrit."], value: "Sanskrit"}
    - {said: [2025-03-07, "My blood group is B positive."], value: "B positive"}
    - {said: [2025-05-20, "My son studies at IIT Kanpur."], value: "Kanpur"}
    - {said: [2025-06-05, "Our health policy is from Star Health."], value: "Star Health"}
  told: []
  two_step: []
  chatter:
    - [2025-11-24, "A colleague brought oranges from Nagpur."]
    - [2025-08-28, "Santosh phoned to wish us for Ganesh Chaturthi."]
    - [2025-09-25, "There is talk that I may be sent to Bhopal next year."]

- name: tash
  changes:
    - {old: [2025-01-11, "i work at greggs"], new: [2025-05-19, "started at the co-op today, no more smelling of sausage rolls"], now: "where do i work", then: "where was i working in march", was: "greggs", is: "co-op"}
    - {old: [2025-02-04, "im with giffgaff for my phone"], new: [2025-09-13, "binned giffgaff, im on smarty now"], now: "what network am i on", then: "who was my phone with in june", was: "giffgaff", is: "smarty"}
    - {old: [2025-02-19, "alfie's in size 3 nappies"], new: [2025-07-08, "alfie's gone up to size 4 nappies the little chunk"], now: "what size nappies does alfie wear", then: "what size nappies was alfie in in april", was: "size 3", is: "size 4"}
    - {old: [2025-03-03, "our health visitor is called jan"], new: [2025-08-21, "different health visitor came, precious. shes ours from now on"], now: "whos our health visitor", then: "who was our health visitor in may", was: "jan\\b", is: "precious"}
    - {old: [2025-01-26, "alfie has aptamil"], new: [2025-04-25, "aptamil was giving him wind so alfie's on kendamil"], now: "what formula does alfie have", then: "what formula did alfie have in february", was: "aptamil", is: "kendamil"}
    - {old: [2025-04-14, "alfie goes to his dad's on saturdays"], new: [2025-10-09, "me and liam agreed he'll have alfie sundays instead"], now: "what day does alfie go to his dad's", then: "what day did alfie go to his dad's in august", was: "saturday", is: "sunday"}
    - {old: [2025-03-20, "calpol is in the bathroom cabinet"], new: [2025-11-01, "he can climb now so the calpol lives on top of the fridge"], now: "wheres the calpol", then: "where did i keep the calpol before", was: "bathroom", is: "fridge"}
    - {old: [2025-05-07, "im on sertraline"], new: [2025-10-16, "gp swapped me onto citalopram"], now: "what antidepressant am i on", then: "what was i taking before citalopram", was: "sertraline", is: "citalopram"}
    - {old: [2025-02-10, "i get the 52 bus to work"], new: [2025-05-27, "its the 97 bus for work now"], now: "which bus do i get to work", then: "which bus did i get in april", was: "52", is: "97"}
    - {old: [2025-06-02, "my surname is hartley"], new: [2025-12-04, "deed poll came!! im tash brook again"], now: "whats my surname", then: "what was my surname in september", was: "hartley", is: "brook"}
  steady:
    - {said: [2025-01-16, "my mum works at asda"], value: "asda"}
    - {said: [2025-03-09, "alfie's allergic to egg"], value: "egg"}
    - {said: [2025-05-11, "plasters are in the kitchen drawer"], value: "kitchen drawer"}
    - {said: [2025-06-25, "we live in rotherham"], value: "rotherham"}
  told: []
  two_step: []
  chatter:
    - [2025-08-02, "could murder a greggs"]
    - [2025-10-27, "moved the sofa and found four dummies"]
    - [2025-06-16, "my mate swears by aptamil"]

- name: Walter
  changes:
    - {old: [2025-01-15, "I get around with a cane."], new: [2025-09-03, "The therapist has me using a walker full time instead of the cane."], now: "What do I use to get around?", then: "What did I use to get around in May?", was: "cane", is: "walker"}
    - {old: [2025-02-08, "My home aide is Rosa."], new: [2025-06-23, "The agency's sending Denise from now on. Rosa went back to school."], now: "Who's my aide?", then: "Who was my aide in April?", was: "Rosa", is: "Denise"}
    - {old: [2025-02-25, "I'm in apartment 3C."], new: [2025-08-01, "They moved me downstairs to 1A."], now: "What's my apartment number?", then: "Which apartment was I in before?", was: "3C", is: "1A"}
    - {old: [2025-03-17, "Lunch gets delivered at 11:30."], new: [2025-10-06, "The lunch people redid their route and they come at 12:45 now."], now: "When does lunch come?", then: "When did lunch come in July?", was: "11:30", is: "12:45"}
    - {old: [2025-01-21, "My emergency contact is my son Paul."], new: [2025-07-15, "Put my niece Karen down as emergency contact, seeing as Paul's overseas."], now: "Who's my emergency contact?", then: "Who was my emergency contact in March?", was: "Paul", is: "Karen"}
    - {old: [2025-04-04, "I fill my prescriptions at Rite Aid."], new: [2025-08-20, "Rite Aid shut its doors. Everything got sent to Walgreens."], now: "What pharmacy do I use?", then: "What pharmacy was I using in June?", was: "Rite Aid", is: "Walgreens"}
    - {old: [2025-03-02, "I have oatmeal for breakfast every day."], new: [2025-11-10, "I've given up on oatmeal. Scrambled eggs every morning now."], now: "What do I eat for breakfast?", then: "What did I use to eat for breakfast?", was: "oatmeal", is: "eggs"}
    - {old: [2025-05-12, "The ball games are on channel 34."], new: [2025-09-18, "Cable company shuffled things, the ball games are on 58."], now: "What channel are the games on?", then: "What channel were the games on in July?", was: "34", is: "58"}
    - {old: [2025-01-28, "My chess partner is Irv."], new: [2025-10-21, "Since Irv passed I play my chess with Stan."], now: "Who do I play chess with?", then: "Who did I play chess with in the spring?", was: "Irv", is: "Stan"}
    - {old: [2025-04-22, "I keep the thermostat at 68."], new: [2025-12-01, "I feel the cold more, so the thermostat stays at 73 now."], now: "What do I keep the thermostat at?", then: "What did I have the thermostat at in October?", was: "68", is: "73"}
  steady:
    - {said: [2025-01-09, "I served in the Navy."], value: "Navy"}
    - {said: [2025-03-11, "Supper is at 5:15."], value: "5:15"}
    - {said: [2025-05-29, "My pension comes from Bethlehem Steel."], value: "Bethlehem"}
    - {said: [2025-06-10, "The news is on channel 10."], value: "channel 10"}
  told: []
  two_step: []
  chatter:
    - [2025-09-10, "Rosa stopped by with cookies."]
    - [2025-11-16, "Paul called, he sounds well."]
    - [2025-07-07, "This neighborhood has changed so much."]

- name: Mei-Ling
  changes:
    - {old: [2025-01-20, "My PhD supervisor is Professor Aldous."], new: [2025-08-06, "Professor Aldous is off to Zurich, so Dr Banerjee has taken me on as her student."], now: "Who supervises my PhD?", then: "Who was supervising me in April?", was: "Aldous", is: "Banerjee"}
    - {old: [2025-02-12, "My desk is in room 214."], new: [2025-09-22, "They've turfed us out of 214; my desk's in room 509."], now: "Which room is my desk in?", then: "Which room was my desk in last June?", was: "214", is: "509"}
    - {old: [2025-03-05, "I write everything on a Dell XPS."], new: [2025-10-13, "The Dell gave up mid-chapter. Typing this on my new MacBook Air."], now: "What laptop do I use?", then: "What was my old laptop?", was: "Dell|XPS", is: "MacBook"}
    - {old: [2025-01-27, "Lab meeting is Friday mornings."], new: [2025-09-01, "This year lab meeting's on Tuesdays."], now: "When's lab meeting?", then: "When was lab meeting in May?", was: "Friday", is: "Tuesday"}
    - {old: [2025-04-01, "I back up my thesis to Dropbox."], new: [2025-10-17, "Thesis backups go to OneDrive now, I ran out of space."], now: "Where do I back up my thesis?", then: "Where were my backups going in August?", was: "Dropbox", is: "OneDrive"}
    - {old: [2025-02-16, "I'm pescatarian."], new: [2025-07-12, "I've gone fully vegan, two weeks and counting."], now: "What diet do I follow?", then: "What was my diet in March?", was: "pescatarian", is: "vegan"}
    - {old: [2025-03-22, "My landlord is Mr Costa."], new: [2025-11-05, "The house has been sold. We pay rent to a Mrs Whitby now."], now: "Who's my landlord?", then: "Who was my landlord in the summer?", was: "Costa", is: "Whitby"}
    - {old: [2025-05-09, "My favourite author has to be Ishiguro."], new: [2025-12-19, "Sorry Ishiguro, Hilary Mantel has stolen the top spot."], now: "Who's my favourite author?", then: "Who was my favourite author in July?", was: "Ishiguro", is: "Mantel"}
    - {old: [2025-04-18, "My partner Sam is a barista."], new: [2025-09-09, "Sam's qualified! First shift as a paramedic tonight."], now: "What does Sam do?", then: "What was Sam doing for work in June?", was: "barista", is: "paramedic"}
    - {old: [2025-02-03, "My contact lenses are -2.25."], new: [2025-06-25, "Eye test today, my lenses have gone to -2.75."], now: "What strength are my contact lenses?", then: "What strength were my lenses in April?", was: "2\\.25", is: "2\\.75"}
  steady:
    - {said: [2025-01-08, "I did my first degree at Durham."], value: "Durham"}
    - {said: [2025-03-14, "Journal club is on Wednesdays."], value: "Wednesday"}
    - {said: [2025-05-24, "Sam's laptop is a Lenovo."], value: "Lenovo"}
    - {said: [2025-06-03, "My photos are backed up to iCloud."], value: "iCloud"}
  told: []
  two_step: []
  chatter:
    - [2025-10-02, "Professor Aldous emailed comments on chapter two."]
    - [2025-11-26, "Rewrote the whole introduction, it's completely different now."]
    - [2025-08-15, "Sam's mum still thinks I'm pescatarian."]

- name: Luis
  changes:
    - {old: [2025-01-06, "I'm a line cook at Casa Oaxaca."], new: [2025-07-14, "Left Casa Oaxaca. I'm running the grill at Ember now."], now: "What restaurant do I work at?", then: "Which restaurant was I at in April?", was: "Oaxaca", is: "Ember"}
    - {old: [2025-02-11, "My day off is Monday."], new: [2025-07-22, "New schedule gives me Wednesdays off instead."], now: "What's my day off?", then: "What day did I have off in May?", was: "Monday", is: "Wednesday"}
    - {old: [2025-02-28, "I make $19 an hour."], new: [2025-09-30, "Got a raise, $24 an hour!"], now: "What's my hourly pay?", then: "What was I making an hour in June?", was: "19", is: "24"}
    - {old: [2025-03-15, "Sofia's pediatrician is Dr. Kaplan."], new: [2025-08-18, "Insurance made us switch Sofia to Dr. Mehta."], now: "Who's Sofia's pediatrician?", then: "Who did Sofia see before Dr. Mehta?", was: "Kaplan", is: "Mehta"}
    - {old: [2025-01-24, "Our babysitter's Kayla."], new: [2025-08-25, "Kayla left for college, so Brianna watches the kids now."], now: "Who babysits for us?", then: "Who was our sitter in March?", was: "Kayla", is: "Brianna"}
    - {old: [2025-04-07, "I take the car to Manny for repairs."], new: [2025-10-27, "Manny overcharged me for the last time. Big Al's my mechanic."], now: "Who's my mechanic?", then: "Who worked on my car in the summer?", was: "Manny", is: "Big Al"}
    - {old: [2025-05-03, "Mateo plays the trumpet in band."], new: [2025-09-16, "Mateo traded the trumpet for drums. Pray for us."], now: "What instrument does Mateo play?", then: "What did Mateo play in June?", was: "trumpet", is: "drum"}
    - {old: [2025-02-18, "My license plate is 7KLM482."], new: [2025-11-12, "New plates came in the mail, 9TRB105."], now: "What's my license plate?", then: "What was my plate number in August?", was: "7KLM482", is: "9TRB105"}
    - {old: [2025-03-26, "Sofia's bedtime is 7:30."], new: [2025-10-05, "Now that she's six, Sofia gets to stay up till 8:15."], now: "What time does Sofia go to bed?", then: "What was Sofia's bedtime in July?", was: "7:30", is: "8:15"}
    - {old: [2025-05-21, "We do our laundry at the laundromat on Fifth."], new: [2025-11-29, "We got a washer! Laundry gets done in the basement from here on out."], now: "Where do we do laundry?", then: "Where were we doing laundry in September?", was: "laundromat", is: "basement"}
  steady:
    - {said: [2025-01-13, "My wife Elena works at Kaiser."], value: "Kaiser"}
    - {said: [2025-03-06, "Mateo's bedtime is 9:00."], value: "9:00"}
    - {said: [2025-04-29, "We live in Stockton."], value: "Stockton"}
    - {said: [2025-06-12, "Sofia's dentist is Dr. Yoon."], value: "Yoon"}
  told: []
  two_step: []
  chatter:
    - [2025-11-21, "Kayla's home for Thanksgiving, she waved from the car."]
    - [2025-10-10, "Chef changed the whole menu again."]
    - [2025-09-05, "Casa Oaxaca got a nice write-up."]

- name: Fiona
  changes:
    - {old: [2025-01-17, "Our energy supplier is Scottish Power."], new: [2025-06-04, "That's the switch to Octopus gone through."], now: "Who supplies our energy?", then: "Who supplied our energy in March?", was: "Scottish Power", is: "Octopus"}
    - {old: [2025-02-09, "I teach Primary 3."], new: [2025-08-19, "New term, and I've got Primary 6 this year."], now: "Which class do I teach?", then: "Which class did I have in May?", was: "Primary 3", is: "Primary 6"}
    - {old: [2025-02-24, "The head at my school is Mrs Geddes."], new: [2025-10-20, "Mr Laidlaw took over as head today."], now: "Who's the head teacher?", then: "Who was head before Mr Laidlaw?", was: "Geddes", is: "Laidlaw"}
    - {old: [2025-03-11, "My horse is stabled at Craigend."], new: [2025-09-06, "Boxed the horse over to Muirside, that's her yard from now on."], now: "Where's my horse stabled?", then: "Where was the horse kept in June?", was: "Craigend", is: "Muirside"}
    - {old: [2025-01-31, "Angus is our window cleaner."], new: [2025-07-17, "Angus has hung up his ladder. A lad called Rory does the windows."], now: "Who cleans our windows?", then: "Who did the windows in April?", was: "Angus", is: "Rory"}
    - {old: [2025-04-13, "The living room's painted magnolia."], new: [2025-10-12, "Finished the living room at last, it's sage green and I love it."], now: "What colour is the living room?", then: "What colour was the living room in August?", was: "magnolia", is: "sage"}
    - {old: [2025-04-24, "Dad's in Ward 7 at the Infirmary."], new: [2025-06-26, "They've shifted Dad to Ward 12."], now: "Which ward is Dad in?", then: "Which ward was Dad on in May?", was: "Ward 7", is: "Ward 12"}
    - {old: [2025-03-20, "The Tesco delivery comes on Friday evening."], new: [2025-11-07, "I've rebooked our regular Tesco slot for Sunday mornings."], now: "When does the Tesco delivery come?", then: "When did the shopping come in September?", was: "Friday", is: "Sunday"}
    - {old: [2025-02-14, "My dram of choice is Talisker."], new: [2025-11-30, "I've been converted. Highland Park's my whisky now."], now: "What's my favourite whisky?", then: "What whisky did I like best in the spring?", was: "Talisker", is: "Highland Park"}
    - {old: [2025-04-26, "My son Euan's studying law."], new: [2025-09-24, "Euan packed in law and he's doing geography."], now: "What's Euan studying?", then: "What was Euan studying in May?", was: "law\\b", is: "geography"}
  steady:
    - {said: [2025-01-10, "We live in Perth."], value: "Perth"}
    - {said: [2025-03-04, "The kitchen's painted yellow."], value: "yellow"}
    - {said: [2025-05-18, "My daughter Isla is studying medicine."], value: "medicine"}
    - {said: [2025-06-11, "Our farrier is Dougie."], value: "Dougie"}
  told: []
  two_step: []
  chatter:
    - [2025-11-14, "Saw Mrs Geddes in town looking ten years younger."]
    - [2025-08-03, "Scottish Power still owe me forty pounds."]
    - [2025-12-15, "Got Dad a bottle of Talisker for Christmas."]

- name: Trev
  changes:
    - {old: [2025-01-14, "We've got the van parked at Yamba for now, that's home."], new: [2025-06-09, "We've upped stumps and made Hervey Bay home."], now: "Where's home for us?", then: "Where were we based in March?", was: "Yamba", is: "Hervey Bay"}
    - {old: [2025-02-03, "I tow with a Pajero."], new: [2025-08-12, "The tow car's a LandCruiser as of this morning."], now: "What do I tow with?", then: "What was I towing with in May?", was: "Pajero", is: "LandCruiser"}
    - {old: [2025-02-21, "My golf handicap's 22."], new: [2025-10-15, "Handicap's come in to 18, not bad for an old fella."], now: "What's my handicap?", then: "What was my handicap in June?", was: "22", is: "18"}
    - {old: [2025-03-10, "Our mail goes to our daughter Kylie's."], new: [2025-07-03, "Got a PO box, so the mail goes there and not to Kylie's."], now: "Where does our mail go?", then: "Where was our mail going in April?", was: "Kylie", is: "PO box"}
    - {old: [2025-01-26, "Roadside assist is NRMA."], new: [2025-07-28, "Being Queenslanders now we've joined RACQ for roadside."], now: "Who do we ring for roadside assist?", then: "Who was our roadside assist with before?", was: "NRMA", is: "RACQ"}
    - {old: [2025-04-15, "Glenda takes Nexium for her reflux."], new: [2025-09-19, "The doc's changed Glenda's reflux tablets to Somac."], now: "What does Glenda take for reflux?", then: "What was Glenda on for reflux in July?", was: "Nexium", is: "Somac"}
    - {old: [2025-05-06, "I weigh 98 kilos."], new: [2025-11-21, "Hopped on the scales, 89 kilos!"], now: "How much do I weigh?", then: "What did I weigh in June?", was: "98", is: "89"}
    - {old: [2025-03-28, "The fishing rods go under the bed."], new: [2025-08-30, "Glenda's banished the rods to the roof rack."], now: "Where are my fishing rods?", then: "Where did I use to keep the rods?", was: "under the bed", is: "roof rack"}
    - {old: [2025-02-17, "I volunteer with the Men's Shed."], new: [2025-10-02, "I do my volunteering with Marine Rescue these days."], now: "Who do I volunteer with?", then: "Who was I volunteering with in April?", was: "Men's Shed", is: "Marine Rescue"}
    - {old: [2025-05-19, "The tablet PIN is 0452."], new: [2025-12-08, "Grandkids worked out the tablet PIN so I've made it 8631."], now: "What's the PIN for the tablet?", then: "What was the tablet PIN in October?", was: "0452", is: "8631"}
  steady:
    - {said: [2025-01-08, "I was a sparky for forty years."], value: "sparky"}
    - {said: [2025-03-05, "Glenda's handicap is 30."], value: "30"}
    - {said: [2025-04-24, "Our son's in Darwin."], value: "Darwin"}
    - {said: [2025-06-16, "We bank with Bendigo."], value: "Bendigo"}
  told: []
  two_step: []
  chatter:
    - [2025-09-08, "Best prawns I ever had were in Yamba."]
    - [2025-11-03, "Bloke next door has a Pajero for sale."]
    - [2025-07-14, "Wind's changed, might get a fish in."]

- name: neha
  changes:
    - {old: [2025-01-18, "i stay in a pg in andheri"], new: [2025-07-26, "finally left the pg, took a 1bhk in powai"], now: "where do i stay", then: "where was i staying in april", was: "andheri", is: "powai"}
    - {old: [2025-02-05, "my designation is analyst"], new: [2025-10-01, "promotion letter came, i'm an associate manager now"], now: "what is my designation", then: "what was my designation in july", was: "analyst", is: "associate manager"}
    - {old: [2025-02-23, "my manager is vikram"], new: [2025-06-12, "vikram resigned so i'm reporting to farah"], now: "who is my manager", then: "who was my manager in march", was: "vikram", is: "farah"}
    - {old: [2025-03-09, "salary account is in hdfc"], new: [2025-09-04, "company moved all our salary accounts to kotak"], now: "which bank is my salary account in", then: "which bank had my salary account in june", was: "hdfc", is: "kotak"}
    - {old: [2025-01-29, "i get my tiffin from joshi kaku"], new: [2025-08-04, "started a new tiffin with annapurna kitchen, kaku doesn't deliver here"], now: "who do i get tiffin from", then: "who was sending my tiffin in may", was: "joshi", is: "annapurna"}
    - {old: [2025-04-11, "my phone is a oneplus nord"], new: [2025-10-23, "got a samsung s24 in the sale and gave the oneplus to papa"], now: "which phone am i using", then: "which phone was i using in august", was: "oneplus|nord", is: "samsung|s24"}
    - {old: [2025-03-24, "i use gpay for everything"], new: [2025-11-10, "gpay kept failing so it's phonepe for me now"], now: "which upi app do i use", then: "which upi app did i use earlier", was: "gpay", is: "phonepe"}
    - {old: [2025-05-04, "kathak class is on sunday"], new: [2025-09-17, "didi shifted kathak to saturday mornings"], now: "which day is kathak", then: "which day was kathak in july", was: "sunday", is: "saturday"}
    - {old: [2025-02-14, "my brother rohan is in kota for coaching"], new: [2025-08-09, "dropped rohan at his college in manipal, four years there now"], now: "where is rohan", then: "where was my brother in march", was: "kota\\b", is: "manipal"}
    - {old: [2025-04-27, "i call home at 9 pm daily"], new: [2025-12-02, "mummy sleeps early now so my daily call home is at 7 pm"], now: "what time do i call home", then: "what time did i call home in october", was: "9 ?pm", is: "7 ?pm"}
  steady:
    - {said: [2025-01-09, "my parents are in jaipur"], value: "jaipur"}
    - {said: [2025-03-16, "i work at deloitte"], value: "deloitte"}
    - {said: [2025-05-22, "my credit card is from axis"], value: "axis"}
    - {said: [2025-06-20, "i'm lactose intolerant"], value: "lactose"}
  told: []
  two_step: []
  chatter:
    - [2025-09-20, "stuck in andheri traffic for two hours"]
    - [2025-07-15, "vikram posted some gyaan on linkedin again"]
    - [2025-11-18, "changed my dp after ages"]

- name: Brooke
  changes:
    - {old: [2025-01-12, "We're in Denver."], new: [2025-07-05, "Greetings from our new house in Boise! The movers only broke one lamp."], now: "What city do we live in?", then: "What city were we in last spring?", was: "Denver", is: "Boise"}
    - {old: [2025-02-06, "I work nights in the ICU."], new: [2025-08-11, "I'm out of the ICU, I work in labor and delivery now."], now: "What unit do I work in?", then: "What unit was I on in March?", was: "ICU", is: "labor and delivery"}
    - {old: [2025-02-20, "Owen's teacher is Ms. Patel."], new: [2025-08-27, "Owen got Mr. Dunn for second grade."], now: "Who's Owen's teacher?", then: "Who was Owen's teacher in April?", was: "Patel", is: "Dunn"}
    - {old: [2025-03-14, "Our meal kits come from HelloFresh."], new: [2025-09-29, "We ditched HelloFresh for Home Chef."], now: "Which meal kit do we get?", then: "Which meal kit were we getting in May?", was: "HelloFresh", is: "Home Chef"}
    - {old: [2025-01-27, "Biscuit takes Heartgard every month."], new: [2025-09-08, "The vet here put Biscuit on Simparica in place of the Heartgard."], now: "What's Biscuit's monthly medicine?", then: "What did Biscuit use to take each month?", was: "Heartgard", is: "Simparica"}
    - {old: [2025-04-02, "My Starbucks order is a caramel macchiato."], new: [2025-10-16, "Lately all I get at Starbucks is a chai latte."], now: "What's my Starbucks order?", then: "What was my Starbucks order in the summer?", was: "macchiato", is: "chai"}
    - {old: [2025-05-08, "My wife Jen commutes in a Prius."], new: [2025-11-15, "Jen's lease was up and she came home with an Ioniq."], now: "What car does Jen have?", then: "What was Jen driving in September?", was: "Prius", is: "Ioniq"}
    - {old: [2025-03-23, "Owen is obsessed with dinosaurs."], new: [2025-10-30, "Dinosaurs are over, apparently. Owen only cares about Minecraft."], now: "What's Owen into?", then: "What was Owen into back in June?", was: "dinosaur", is: "Minecraft"}
    - {old: [2025-01-18, "The Christmas decorations are in the attic."], new: [2025-07-19, "No attic here, so the Christmas stuff went in the crawl space."], now: "Where are the Christmas decorations?", then: "Where were the Christmas decorations in February?", was: "attic", is: "crawl space"}
    - {old: [2025-04-25, "Owen's allowance is $3 a week."], new: [2025-12-01, "Owen negotiated his allowance up to $5."], now: "How much allowance does Owen get?", then: "What was Owen's allowance in August?", was: "3\\b", is: "5\\b"}
  steady:
    - {said: [2025-01-05, "I drive a Honda Odyssey."], value: "Odyssey"}
    - {said: [2025-03-08, "Jen's an architect."], value: "architect"}
    - {said: [2025-05-16, "Biscuit eats Purina Pro Plan."], value: "Purina"}
    - {said: [2025-06-13, "My folks live in Omaha."], value: "Omaha"}
  told: []
  two_step: []
  chatter:
    - [2025-11-22, "Flying to Denver for a wedding next month."]
    - [2025-10-09, "Traded shifts with a coworker, just this once."]
    - [2025-09-15, "Owen wrote Ms. Patel a postcard."]

- name: Declan
  changes:
    - {old: [2025-01-09, "I'm on the site in Leixlip."], new: [2025-06-23, "That job's wrapped up, they have me on a site in Clonee now."], now: "What site am I on?", then: "What site was I on in April?", was: "Leixlip", is: "Clonee"}
    - {old: [2025-02-13, "The foreman's a man called Mossie."], new: [2025-07-02, "Tomasz is foreman over us now, sound enough."], now: "Who's my foreman?", then: "Who was the foreman in May?", was: "Mossie", is: "Tomasz"}
    - {old: [2025-03-01, "I've a Transit for work."], new: [2025-09-20, "Got rid of the Transit. Have a Berlingo now, easier on diesel."], now: "What van have I?", then: "What van had I in the summer?", was: "Transit", is: "Berlingo"}
    - {old: [2025-01-22, "I coach the under-10s."], new: [2025-09-06, "I've moved up to coaching the under-12s."], now: "Which team do I coach?", then: "Which team was I coaching in March?", was: "under-10", is: "under-12"}
    - {old: [2025-04-09, "Panda collect our bins."], new: [2025-10-13, "We've Greyhound doing the bins since last week."], now: "Who collects the bins?", then: "Who collected the bins before Greyhound?", was: "Panda", is: "Greyhound"}
    - {old: [2025-02-26, "My alarm goes at 6:30."], new: [2025-06-26, "With the longer drive the alarm's set for 5:45 every morning."], now: "What time do I get up?", then: "What time was my alarm in April?", was: "6:30", is: "5:45"}
    - {old: [2025-05-17, "My order from the chipper is a spice bag."], new: [2025-11-07, "Smoked cod is my chipper order these days, the spice bag was killing me."], now: "What do I get from the chipper?", then: "What did I use to get from the chipper?", was: "spice bag", is: "cod"}
    - {old: [2025-03-19, "All my cordless gear is DeWalt."], new: [2025-08-15, "Van was broken into, so I replaced all the cordless gear with Makita."], now: "What brand is my cordless gear?", then: "What brand was my cordless gear in June?", was: "DeWalt", is: "Makita"}
    - {old: [2025-04-30, "Saoirse's childminder is Bernie."], new: [2025-10-28, "Saoirse's being minded by Aisling now that Bernie's given it up."], now: "Who minds Saoirse?", then: "Who was minding Saoirse in July?", was: "Bernie", is: "Aisling"}
    - {old: [2025-02-04, "The mortgage is 1,340 a month."], new: [2025-12-03, "Came off the fixed rate, and the mortgage is up to 1,520."], now: "What's the monthly mortgage?", then: "What was the mortgage costing in September?", was: "1,?340", is: "1,?520"}
  steady:
    - {said: [2025-01-15, "We live in Navan."], value: "Navan"}
    - {said: [2025-03-10, "I'm a carpenter by trade."], value: "carpenter"}
    - {said: [2025-05-24, "My wife Emer drives a Tucson."], value: "Tucson"}
    - {said: [2025-06-08, "Emer coaches camogie."], value: "camogie"}
  told: []
  two_step: []
  chatter:
    - [2025-08-30, "Had a pint with Mossie."]
    - [2025-11-19, "Emer wants us to move to Donegal. Not a hope."]
    - [2025-10-01, "Borrowed the brother's Transit for a dump run."]

- name: Ollie
  changes:
    - {old: [2025-01-16, "My form tutor is Miss Clarke."], new: [2025-09-04, "Year 9! We've got Mr Osei for form."], now: "Who's my form tutor?", then: "Who was my form tutor in May?", was: "Clarke", is: "Osei"}
    - {old: [2025-02-07, "My best friend is Harvey."], new: [2025-10-08, "Me and Harvey don't really talk any more. Zain's my best mate."], now: "Who's my best friend?", then: "Who was my best friend in March?", was: "Harvey", is: "Zain"}
    - {old: [2025-02-22, "I play in goal."], new: [2025-09-13, "Coach has put me at left back for good and I actually like it."], now: "What position do I play?", then: "What position did I play in April?", was: "goal", is: "left back"}
    - {old: [2025-03-05, "My locker number's 118."], new: [2025-09-08, "Got given locker 342 this year."], now: "Which locker is mine?", then: "What was my locker number in June?", was: "118", is: "342"}
    - {old: [2025-01-25, "I've got an Xbox."], new: [2025-07-19, "Sold my Xbox and got a PS5 with my birthday money!!"], now: "What console have I got?", then: "What console did I have before?", was: "Xbox", is: "PS5"}
    - {old: [2025-04-12, "My gamertag is OllieWolf."], new: [2025-08-02, "OllieWolf was cringe so I'm FrostByte77 now."], now: "What's my gamertag?", then: "What was my gamertag in May?", was: "OllieWolf", is: "FrostByte77"}
    - {old: [2025-03-18, "Science is my favourite subject."], new: [2025-11-12, "History's way better than science this year, it's my favourite."], now: "What subject do I like best?", then: "What was my favourite subject in the summer term?", was: "science", is: "history"}
    - {old: [2025-05-09, "Dad's flat is in Croydon."], new: [2025-10-25, "Helped Dad carry boxes into his new place in Sutton."], now: "Where does Dad live?", then: "Where did Dad live in August?", was: "Croydon", is: "Sutton"}
    - {old: [2025-01-31, "I have packed lunch at school."], new: [2025-06-16, "Mum's letting me have school dinners from now on."], now: "What do I do for lunch at school?", then: "What did I do for lunch in March?", was: "packed", is: "school dinners"}
    - {old: [2025-04-21, "My guitar teacher's called Steve."], new: [2025-11-24, "I have guitar with Nadia now because Steve went on tour."], now: "Who teaches me guitar?", then: "Who taught me guitar in September?", was: "Steve", is: "Nadia"}
  steady:
    - {said: [2025-01-10, "My gecko is called Gordon."], value: "Gordon"}
    - {said: [2025-03-12, "I support Crystal Palace."], value: "Palace"}
    - {said: [2025-05-26, "Nan lives in Margate."], value: "Margate"}
    - {said: [2025-06-22, "My maths teacher is Mrs Bell."], value: "Bell"}
  told: []
  two_step: []
  chatter:
    - [2025-09-27, "Played Xbox round Zain's."]
    - [2025-11-05, "Miss Clarke told me off for running."]
    - [2025-05-15, "Forgot my kit so I couldn't get changed for PE."]

- name: Gurpreet
  changes:
    - {old: [2025-01-10, "My shop is in Sector 22."], new: [2025-08-18, "Inauguration done! The shop is now running from Sector 35."], now: "Where is my shop?", then: "Where was the shop in May?", was: "Sector 22", is: "Sector 35"}
    - {old: [2025-02-15, "I buy my cloth from Malhotra Traders."], new: [2025-07-07, "Malhotra Traders kept sending late, so I am taking cloth from Jindal Textiles."], now: "Who is my cloth supplier?", then: "Who was supplying my cloth in April?", was: "Malhotra", is: "Jindal"}
    - {old: [2025-03-02, "Our master tailor is Rafiq."], new: [2025-10-11, "Rafiq has gone back to his village. Iqbal has joined in his place."], now: "Who is our master tailor?", then: "Who was the master tailor in August?", was: "Rafiq", is: "Iqbal"}
    - {old: [2025-01-23, "I close the shop at 8 pm."], new: [2025-09-01, "This market stays busy late, so closing time is 9:30 pm now."], now: "What time do I close the shop?", then: "What time was I closing in June?", was: "8 ?pm", is: "9:30"}
    - {old: [2025-04-06, "We take Verka milk."], new: [2025-09-22, "From this week the milk is Amul."], now: "Which milk do we take?", then: "Which milk were we taking in July?", was: "Verka", is: "Amul"}
    - {old: [2025-02-19, "My son Harman is settled in Brampton."], new: [2025-06-15, "Harman and family have relocated to Edmonton for his job."], now: "Where is Harman settled?", then: "Where was my son living in March?", was: "Brampton", is: "Edmonton"}
    - {old: [2025-05-11, "My WhatsApp number ends in 4471."], new: [2025-11-16, "I have a new WhatsApp number, ending 9038."], now: "What does my WhatsApp number end in?", then: "What did my old WhatsApp number end in?", was: "4471", is: "9038"}
    - {old: [2025-03-27, "The gold is lying in the bedroom safe."], new: [2025-10-29, "After the wedding I deposited all the gold in the bank locker."], now: "Where is the gold?", then: "Where was the gold kept in September?", was: "safe", is: "locker"}
    - {old: [2025-04-20, "I consult Dr Sethi for my knees."], new: [2025-12-05, "I was not satisfied with Dr Sethi, now Dr Bedi is treating my knees."], now: "Who is my knee doctor?", then: "Whom was I consulting for my knees in June?", was: "Sethi", is: "Bedi"}
    - {old: [2025-01-28, "I go for my morning walk at Sukhna Lake."], new: [2025-05-30, "Nowadays I do my walk in the Rose Garden, the lake is too crowded."], now: "Where do I go for my walk?", then: "Where did I walk in February?", was: "Sukhna", is: "Rose Garden"}
  steady:
    - {said: [2025-01-06, "Our house is in Mohali."], value: "Mohali"}
    - {said: [2025-03-13, "My daughter Simran is settled in Melbourne."], value: "Melbourne"}
    - {said: [2025-05-04, "I open the shop at 10 am."], value: "10 ?am"}
    - {said: [2025-06-21, "I buy buttons and lace from Kapoor Stores."], value: "Kapoor"}
  told: []
  two_step: []
  chatter:
    - [2025-11-08, "Rafiq sent sweets for Gurpurab."]
    - [2025-08-10, "Took the guests to see Sukhna Lake."]
    - [2025-04-12, "Fashion changes every month, what to do."]

- name: marcy
  changes:
    - {old: [2025-01-13, "i do the books for a roofing company"], new: [2025-07-14, "new gig! keeping the books for a brewery now, the roofers went under"], now: "what kind of business do i work for", then: "who was i doing the books for in april", was: "roof", is: "brewery"}
    - {old: [2025-02-08, "my therapist is joanne"], new: [2025-09-10, "had my third visit with my new therapist, philip. i like him"], now: "who's my therapist", then: "who was my therapist back in may", was: "joanne", is: "philip"}
    - {old: [2025-02-26, "we have comcast for internet"], new: [2025-06-19, "fiber finally reached our street so it's goodbye comcast, hello sonic"], now: "who's our internet through", then: "who did we have for internet in march", was: "comcast", is: "sonic"}
    - {old: [2025-03-17, "my storage unit is number 206"], new: [2025-10-04, "downsized to a smaller storage unit, 41"], now: "which storage unit is mine", then: "what was my storage unit number in july", was: "206", is: "41"}
    - {old: [2025-01-21, "the cats use tidy cats litter"], new: [2025-05-24, "the litter we buy now is arm & hammer, way less dust"], now: "what litter do we buy", then: "what litter did we use to buy", was: "tidy cats", is: "arm & hammer|arm and hammer"}
    - {old: [2025-04-05, "book club is the first tuesday of the month"], new: [2025-09-25, "we voted and book club is last thursdays going forward"], now: "when is book club", then: "when was book club in the summer", was: "tuesday", is: "thursday"}
    - {old: [2025-05-12, "mom is at maple grove assisted living"], new: [2025-11-06, "got mom moved into cedar ridge today. long day"], now: "where does mom live", then: "where was mom in august", was: "maple grove", is: "cedar ridge"}
    - {old: [2025-02-17, "i take zyrtec for allergies"], new: [2025-08-08, "zyrtec made me so sleepy, i'm taking allegra instead"], now: "what allergy pill do i take", then: "what allergy pill was i on in the spring", was: "zyrtec", is: "allegra"}
    - {old: [2025-04-23, "our next door neighbors are the hendersons"], new: [2025-10-18, "the hendersons sold, and a family named park moved in next door"], now: "who lives next door", then: "who lived next door in june", was: "henderson", is: "park"}
    - {old: [2025-01-30, "my netflix password is quiltlady58"], new: [2025-12-12, "had to reset netflix, it's bobbin2025 now"], now: "what's my netflix password", then: "what was my netflix password before i reset it", was: "quiltlady58", is: "bobbin2025"}
  steady:
    - {said: [2025-01-07, "my husband ron is a mail carrier"], value: "mail carrier"}
    - {said: [2025-03-21, "ron takes claritin"], value: "claritin"}
    - {said: [2025-05-18, "quilting group is on mondays"], value: "monday"}
    - {said: [2025-06-27, "my sewing machine is a bernina"], value: "bernina"}
  told: []
  two_step: []
  chatter:
    - [2025-08-22, "comcast called again, didn't pick up"]
    - [2025-12-20, "got a christmas card from the hendersons"]
    - [2025-06-02, "keep saying i'll switch to decaf and never do"]

- name: Yvonne
  changes:
    - {old: [2025-01-19, "My allotment is plot 16."], new: [2025-09-27, "I've given up my old allotment for plot 44, it's right by the tap."], now: "Which plot is mine?", then: "Which plot did I have in June?", was: "16", is: "44"}
    - {old: [2025-02-10, "Radio 2 is what I have on in the mornings."], new: [2025-06-11, "Can't get on with the new presenter, so it's Classic FM of a morning now."], now: "What station do I listen to in the morning?", then: "What station did I have on in March?", was: "Radio 2", is: "Classic FM"}
    - {old: [2025-03-04, "My solicitor is Mr Thackeray."], new: [2025-08-19, "Ms Adeyemi is acting for me now. I never could get Thackeray on the phone."], now: "Who's my solicitor?", then: "Who was my solicitor in May?", was: "Thackeray", is: "Adeyemi"}
    - {old: [2025-01-26, "I work five days a week."], new: [2025-09-01, "Semi-retired as of today! Three days a week from here on."], now: "How many days a week do I work?", then: "How many days was I working in April?", was: "five|5\\b", is: "three|3\\b"}
    - {old: [2025-04-08, "The dog's insured with Petplan."], new: [2025-10-15, "Petplan wanted a fortune, so the dog's covered by ManyPets."], now: "Who's the pet insurance with?", then: "Who insured the dog in July?", was: "Petplan", is: "ManyPets"}
    - {old: [2025-02-22, "Our boiler's a Potterton."], new: [2025-11-10, "Heat at last! They've fitted a Worcester Bosch."], now: "What make is the boiler?", then: "What make was the old boiler?", was: "Potterton", is: "Worcester"}
    - {old: [2025-05-13, "I collect the grandchildren on Wednesdays."], new: [2025-09-09, "My day for fetching the grandchildren is Friday this school year."], now: "Which day do I pick up the grandchildren?", then: "Which day did I collect them in June?", was: "Wednesday", is: "Friday"}
    - {old: [2025-03-16, "I always wear Chanel No 5."], new: [2025-12-02, "After thirty years I've a new perfume, Jo Malone."], now: "What perfume do I wear?", then: "What perfume did I wear before?", was: "Chanel", is: "Jo Malone"}
    - {old: [2025-04-29, "Winston does his dialysis at King's."], new: [2025-10-21, "They've found Winston a dialysis place at Lewisham, so no more trekking across town."], now: "Where does Winston have dialysis?", then: "Where was Winston having dialysis in August?", was: "King's", is: "Lewisham"}
    - {old: [2025-02-01, "I leave the spare key with Pauline."], new: [2025-07-24, "Pauline's away so much that I've given the spare key to Errol."], now: "Who has our spare key?", then: "Who had the spare key in April?", was: "Pauline", is: "Errol"}
  steady:
    - {said: [2025-01-08, "I was born in Montego Bay."], value: "Montego"}
    - {said: [2025-03-11, "Winston listens to Talksport."], value: "Talksport"}
    - {said: [2025-05-20, "The car's insured with Direct Line."], value: "Direct Line"}
    - {said: [2025-06-15, "Zumba is on Mondays."], value: "Monday"}
  told: []
  two_step: []
  chatter:
    - [2025-09-05, "Pauline's back from her cruise."]
    - [2025-11-17, "They had Radio 2 on at the hairdresser's."]
    - [2025-05-06, "Moved the tomatoes out of the wind for the afternoon."]
