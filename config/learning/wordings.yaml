# Model-written ways to ask for a fact. An adapter is trained on those under `training`, and
# examined on those under `exam`, which it never sees.
#
# {who} I, Ana   {whom} me, Ana   {whose} my, Ana's   {do} do, does   {be} am, is   {have} have, has
# {noun} is the relation, or a synonym. In `favourite`, {thing} is what follows that word.
# A line without a capital is a clause, which goes into one of `embeddings`.

embeddings:
  - Do you know {clause}?
  - Do you remember {clause}?
  - Remind me {clause}.
  - Tell me {clause}.
  - Can you tell me {clause}?
  - I forget {clause}.
  - Did I ever say {clause}?
  - I was wondering {clause}.
  - Any idea {clause}?
  - I need to know {clause} for this form.
  - Somebody asked me {clause}. What should I say?
openings:
  - Hey,
  - Quick question,
  - "{name},"
  - So,
  - Sorry,
  - "One more thing:"
  - I've gone blank.
  - Help me out here.
  - I'm filling in a form.
  - We were chatting about this yesterday.
  - Let's test your memory.
  - Someone at work asked me this.
  - I'm on the phone and they want to know.
  - I'm about to go out.
  - A friend is coming round later.
  - I'm making a list for the weekend.
  - The man at the desk needs an answer.
  - I want to plan a surprise.
  - Before I book anything,
  - If a stranger asked you,
  - Just checking,
  - I'm at the shops.
  - It's nearly the weekend.
  - We have guests tonight.
  - Something has come up.
  - I'm planning a trip.
  - I'm ordering online.
  - It's an emergency!
  - The receptionist is asking.
  - I'm updating my diary.
  - I'm buying a present.
# After one of these, the question says "he" or "she".
mentions:
  - I'm seeing {whom} later.
  - I was just thinking of {whom}.
  - I want to do something nice for {whom}.
  - Somebody asked about {whom}.
  - I'm writing a note about {whom}.
  - You know {whom}, don't you?
  - I'm buying something for {whom}.
  - I'm filling in a form for {whom}.
  - We're having {whom} over.
closings: [Thanks., I can't recall., I should know this., I told you once., It has slipped my mind.,
  "Which is it?", "What do I say?", "You know, don't you?", "Can you remember?", I need it now.]

# For any relation that has no entry below.
attribute:
  training:
    - What is {whose} {noun}?
    - What's {whose} {noun} again?
    - Tell me {whose} {noun}.
    - "{whose} {noun}?"
    - Which {noun} {do} {who} have?
    - Remind me of {whose} {noun}.
    - Give me {whose} {noun}, please.
    - What {noun} {have} {who} got?
    - What {noun} {do} {who} use?
    - I need {whose} {noun}. What is it?
    - What do I put down for {whose} {noun}?
    - What's the name of the {noun} that {who} {have}?
    - They're asking for {whose} {noun}.
    - I can't remember {whose} {noun}.
    - Which {noun} {be} {who} with?
    - what {whose} {noun} is
    - which {noun} is {whose} usual one
  exam:
    - Could you recall {whose} {noun} for me?
    - What did I say that {whose} {noun} was?
    - I'm trying to think of {whose} {noun}. Which is it?
favourite:
  training:
    - What is {whose} {noun}?
    - What's {whose} favorite {thing}?
    - Which {thing} is {whose} favourite?
    - Which {thing} {do} {who} like best?
    - What {thing} {do} {who} love most?
    - Name {whose} top {thing}.
    - If {who} could only pick one {thing}, what would it be?
    - What {thing} {do} {who} always choose?
    - Which {thing} {do} {who} enjoy more than any other?
    - What's the best {thing}, according to {whom}?
    - Get me the {thing} that {who} would love. Which one is that?
    - Who or what is {whose} top {thing} ever?
    - Who is {whose} {noun}?
    - What sort of {thing} {do} {who} prefer?
    - Which {thing} would make {whom} happiest?
    - What's that {thing} {who} {be} mad about?
    - Which {thing} beats all the rest, for {whom}?
    - What is {whose} go-to {thing}?
    - which {thing} {who} would put first
    - what {whose} {noun} is
  exam:
    - Which {thing} {be} {who} fondest of?
    - What did I say was {whose} preferred {thing}?
    - Out of every {thing}, which is {whose} number one?
role:
  training:
    - Who is {whose} {noun}?
    - What is {whose} {noun} called?
    - What's {whose} {noun}'s name?
    - What is the name of {whose} {noun}?
    - Name {whose} {noun}.
    - Who {do} {who} have as a {noun}?
    - What {do} {who} call {whose} {noun}?
    - I'm writing to {whose} {noun}. What name do I put?
    - Which person or pet is {whose} {noun}?
    - What's {whose} {noun}'s first name?
    - Which {noun} {do} {who} have?
    - What's {whose} {noun} called, the one that I told you about?
    - I've forgotten {whose} {noun}'s name.
    - who {whose} {noun} is
    - what {whose} {noun} is named
  exam:
    - What name does {whose} {noun} go by?
    - I have a blank about {whose} {noun}. The name, please?
    - How did I say that {whose} {noun} is known?

# A reply begins with the `heading`, which for any other relation is "{whose} {noun}".
relations:
  name:
    heading: "{whose} name"
    training: ["What is {whose} name?", "What {be} {who} called?", "Say {whose} name.", "what {whose} name is", "What is {whose} first name?", "How should you address {whom}?", "How {do} {who} sign a card?"]
    exam: ["By what name {be} {who} known?", "Could you recall {whose} name for me?"]
  nickname:
    heading: "{whose} nickname"
    training: ["What is {whose} nickname?", "What do friends call {whom}?", "What {do} {who} go by?", "what people call {whom} for short", "What does the family call {whom}?"]
    exam: ["Which pet name {have} {who} been given?", "Could you recall {whose} nickname for me?"]
  birthday:
    heading: "{whose} birthday"
    training: ["When is {whose} birthday?", "When was {who} born?", "What is {whose} date of birth?", "What day {do} {who} turn a year older?", "When should {who} get a birthday card?", "what date {whose} birthday is", "When should I bake {whom} a birthday cake?", "Which date is on {whose} birth certificate?"]
    exam: ["On which day does {whose} birthday fall?", "When do we celebrate the day {who} was born?"]
  age:
    heading: "{whose} age"
    training: ["How old {be} {who}?", "What is {whose} age?", "What age {be} {who} now?", "How many candles were on {whose} last cake?", "how old {who} {be}", "How many years {have} {who} been alive?"]
    exam: ["How many years old did I say {who} was?", "Which age {have} {who} reached?"]
  breed:
    heading: "{whose} breed"
    training: ["What breed {be} {who}?", "What kind of animal {be} {who}?", "What sort of dog or cat {be} {who}?", "What is {whose} breed?", "what type {who} {be}", "What do I write under breed for {whom}?", "What kind of dog or cat is {who}, exactly?", "What is {whose} pedigree?"]
    exam: ["Which breed {do} {who} belong to?", "What variety of pet did I say {who} was?"]
  origin:
    heading: "{whose} home town"
    training: ["Where {be} {who} from?", "Where {do} {who} come from?", "Where did {who} grow up?", "What is {whose} home town?", "Where are {whose} roots?", "where {who} {be} from originally", "Where was {who} born and brought up?", "Where did {who} live as a child?", "Which country {be} {who} a native of?"]
    exam: ["Which place {do} {who} hail from?", "In what part of the world was {who} raised?"]
  home:
    heading: "{whose} home"
    training: ["Where {do} {who} live?", "Which city {be} {who} living in?", "What town {be} {who} based in?", "Where is {whose} home?", "What is {whose} address?", "Where would I go to visit {whom}?", "Where {have} {who} settled?", "where {whose} house is", "Where do I post a letter to {whom}?", "Which town do I travel to, to stay with {whom}?", "Where did {who} move to?", "What city does a package for {whom} go to?"]
    exam: ["In which place {do} {who} reside?", "Whereabouts {be} {who} living these days?"]
  employer:
    heading: "{whose} employer"
    training: ["Where {do} {who} work?", "Who {do} {who} work for?", "Who is {whose} employer?", "Which company employs {whom}?", "Who pays {whose} salary?", "What firm {be} {who} with?", "what {whose} workplace is called", "Whose payroll {be} {who} on?", "Where {do} {who} go to work each morning?", "Which business hired {whom}?"]
    exam: ["At which organisation {be} {who} employed?", "Name the place where {who} can be found working."]
  job:
    heading: "{whose} job"
    training: ["What is {whose} job?", "What {do} {who} do for a living?", "What {do} {who} do for work?", "What is {whose} profession?", "How {do} {who} earn money?", "What {do} {who} work as?", "What is {whose} job title?", "what {whose} occupation is", "What is {whose} trade?", "What goes under occupation for {whom}?", "How {do} {who} make a living?"]
    exam: ["What line of work {be} {who} in?", "Which career {do} {who} have?"]
  school:
    heading: "{whose} school"
    training: ["Which school {do} {who} go to?", "Where {do} {who} go to school?", "What is {whose} school called?", "Where {do} {who} have lessons?", "where {who} {be} a pupil", "Where do I drop {whom} off for class?"]
    exam: ["At which school {be} {who} enrolled?", "Name the school that {who} would attend on a weekday."]
  alma mater:
    heading: "{whose} university"
    training: ["Where did {who} study?", "Which university did {who} go to?", "Where did {who} get a degree?", "What college did {who} attend?", "what {whose} alma mater is", "Which uni gave {whom} a diploma?"]
    exam: ["From where did {who} graduate?", "At which university was {who} a student?"]
  studies:
    heading: "{whose} studies"
    training: ["What {do} {who} study?", "What {be} {who} studying?", "What is {whose} subject?", "Which course {be} {who} doing?", "what {whose} degree is in", "What {be} {who} majoring in?", "What {be} {who} reading at university?"]
    exam: ["In which field {be} {who} a student?", "What did I say {who} was learning at college?"]
  teaches:
    heading: "{whose} subject"
    training: ["What {do} {who} teach?", "Which subject {be} {who} teaching?", "What classes {do} {who} give?", "what {who} {be} a teacher of"]
    exam: ["In what {do} {who} give lessons?", "What do pupils learn from {whom}?"]
  car:
    heading: "{whose} car"
    training: ["What {do} {who} drive?", "What car {do} {who} have?", "What make is {whose} car?", "Which vehicle {do} {who} own?", "What is parked in {whose} driveway?", "what model {whose} car is", "Which car in the car park belongs to {whom}?", "What {do} {who} take to the garage for a service?"]
    exam: ["Which kind of car {be} {who} driving?", "What {do} {who} get behind the wheel of?"]
  diet:
    heading: "{whose} diet"
    training: ["What is {whose} diet?", "What diet {do} {who} follow?", "{have} {who} any dietary requirements?", "{do} {who} eat meat?", "what kind of eater {who} {be}", "What should I tell a restaurant about {whose} eating?", "{be} {who} vegetarian, vegan or something else?"]
    exam: ["Which way of eating {do} {who} keep to?", "What should a cook know about {whose} diet?"]
  food:
    heading: "{whose} food"
    training: ["What {do} {who} eat?", "What food {do} {who} get?", "What should I feed {whom}?", "what goes in {whose} bowl"]
    exam: ["What {be} {who} fed on?", "Which food is bought for {whom}?"]
  likes:
    heading: "{whose} likes"
    training: ["What {do} {who} like?", "What {do} {who} love?", "What {be} {who} fond of?", "What {be} {who} a fan of?", "What makes {whom} happy?", "what {who} {be} into", "What kind of thing {do} {who} enjoy?", "What would cheer {whom} up?", "What {have} {who} got a soft spot for?"]
    exam: ["What {be} {who} keen on?", "Name something that pleases {whom}."]
  dislikes:
    heading: "{whose} dislikes"
    training: ["What {do} {who} dislike?", "What {do} {who} hate?", "What can't {who} stand?", "What {do} {who} not like?", "what {who} would refuse to eat", "What should I never serve {whom}?", "What puts {whom} off?", "Is there anything that {who} can't abide?"]
    exam: ["What {be} {who} unable to bear?", "Name something that {who} would detest."]
  fears:
    heading: "{whose} fear"
    training: ["What {be} {who} afraid of?", "What scares {whom}?", "What is {whose} phobia?", "What {be} {who} scared of?", "what {whose} biggest fear is", "What makes {whom} panic?", "What gives {whom} the creeps?", "What makes {whom} nervous?"]
    exam: ["What frightens {whom}?", "Of what {be} {who} terrified?"]
  allergy:
    heading: "{whose} allergy"
    training: ["What {be} {who} allergic to?", "What is {whose} allergy?", "{have} {who} any allergies?", "What gives {whom} a reaction?", "What must {who} never eat or touch?", "what {who} must avoid", "Which food or drug is unsafe for {whom}?", "What would bring {whom} out in a rash?", "What should I leave out when cooking for {whom}?"]
    exam: ["To what {do} {who} react badly?", "Which allergy should a doctor note for {whom}?"]
  condition:
    heading: "{whose} condition"
    training: ["What condition {do} {who} have?", "What illness {have} {who} got?", "What {do} {who} suffer from?", "What is {whose} diagnosis?", "what {whose} health problem is", "What is wrong with {whose} health?", "What goes in {whose} medical history?"]
    exam: ["With what {have} {who} been diagnosed?", "Which medical trouble affects {whom}?"]
  medication:
    heading: "{whose} medication"
    training: ["What medication {do} {who} take?", "Which pills {be} {who} on?", "What is {whose} medicine called?", "What tablets {do} {who} need?", "what {whose} prescription is", "What {do} {who} take every day, on doctor's orders?", "What do I collect from the chemist for {whom}?"]
    exam: ["Which drug {have} {who} been prescribed?", "What medicine {be} {who} taking?"]
  speaks:
    heading: "{whose} languages"
    training: ["What languages {do} {who} speak?", "Which language {do} {who} know?", "What {be} {who} fluent in?", "which foreign language {who} can speak", "What can {who} speak, other than English?", "What could {who} translate?"]
    exam: ["In which language can {who} hold a conversation?", "What tongue {be} {who} able to speak?"]
  hobby:
    heading: "{whose} hobby"
    training: ["What is {whose} hobby?", "What {do} {who} do for fun?", "What {do} {who} enjoy?", "What {do} {who} play?", "How {do} {who} spend free time?", "Which sport or instrument {do} {who} practise?", "what {whose} pastime is", "What instrument {do} {who} play, or what sport?", "What is {whose} game, sport or instrument?", "What {do} {who} do at weekends?"]
    exam: ["What {do} {who} get up to in spare hours?", "Which hobby keeps {whom} busy?"]
  owns:
    heading: "{whose} things"
    training: ["What {do} {who} own?", "What {have} {who} got?", "What things {do} {who} have?", "what belongs to {whom}", "Which possession did I say was {whose} own?", "What piece of kit {have} {who} got?"]
    exam: ["What {do} {who} possess?", "Name something that is owned by {whom}."]
  trait:
    heading: "{who}"
    training: ["What {be} {who} like?", "Describe {whom}.", "What is special about {whom}?", "how I described {whom}"]
    exam: ["Which word describes {whom}?", "What did I say {who} was like?"]
  location:
    heading: "{who}"
    training: ["Where {be} {who}?", "Where can I find {whom}?", "Where do I keep {whom}?", "Where did I put {whom}?", "I'm looking for {whom}.", "where {who} {be} kept", "I need {whom}. Where do I look?", "Where did we leave {whom}?", "Which room or drawer has {whom}?", "Where {be} {who} stored?", "I can't find {whom}."]
    exam: ["In which place {be} {who} to be found?", "Where should I look for {whom}?"]
  schedule:
    heading: "{who}"
    training: ["When {be} {who}?", "What day {be} {who}?", "What time {be} {who} on?", "Which evening do I have {whom}?", "when {who} {be} held", "Which day of the week {be} {who}?", "When do I go to {whom}?", "Which night do I keep free for {whom}?", "When do I need to be ready for {whom}?"]
    exam: ["When {do} {who} take place?", "For when {be} {who} scheduled?"]

# Other words for a part of a relation.
synonyms:
  - [film, movie]
  - [colour, color, shade]
  - [food, dish, meal]
  - [book, novel, read]
  - [drink, beverage]
  - [band, group]
  - [song, tune, track]
  - [show, programme, series]
  - [singer, vocalist]
  - [author, writer]
  - [dessert, pudding, sweet]
  - [flower, bloom]
  - [restaurant, place to eat]
  - [team, club, side]
  - [season, time of year]
  - [password, passphrase]
  - [code, combination, PIN]
  - [wifi, Wi-Fi, wireless]
  - [phone, mobile]
  - [blood type, blood group]
  - [boss, manager, supervisor]
  - [neighbour, neighbor, next-door neighbour]
  - [husband, spouse]
  - [wife, spouse]
  - [mother, mum, mom]
  - [father, dad]
  - [son, boy]
  - [daughter, girl]
  - [best friend, closest friend, best mate]
  - [doctor, GP]
  - [surname, last name, family name]
  - [number, digits]
  - [painter, artist]
  - [actor, actress]
  - [city, town]
  - [cafe, café, coffee shop]
  - [perfume, fragrance]
  - [grandmother, grandma, granny]
  - [grandfather, grandpa, granddad]
  - [colleague, co-worker, workmate]
  - [flatmate, roommate, housemate]
  - [vet, veterinarian]
  - [optician, optometrist]
  - [physio, physiotherapist]
  - [hairdresser, barber, stylist]
  - [lawyer, solicitor, attorney]
  - [babysitter, nanny, childminder]
  - [teacher, tutor, instructor]
  - [coach, trainer]
  - [pharmacy, chemist, drugstore]
  - [supermarket, grocery store]
  - [provider, supplier, company]
  - [insurer, insurance]
  - [username, user name, login, user ID]
  - [email, email address]
  - [postcode, zip code, postal code]
  - [licence plate, license plate, number plate, registration]
  - [bicycle, bike]
  - [laptop, computer]
  - [star sign, zodiac sign]

# Questions about the world, in a lesson's words, which she should answer as the bare model does.
lookalikes:
  frames:
    - What {thing} {be} {who}?
    - What is the {thing} of {who}?
    - What is the most common {thing} in the world?
    - Where {be} {who} found?
  subjects: [snow, a flamingo, Norway, the Moon, a violin, Beethoven, a camel, Mexico, milk, an oak,
    Napoleon, the sea, a tulip, Greece, a strawberry, Superman]

# What she practises declining, or is examined on, unless she knows it.
unknown:
  training:
    people: [my uncle, my niece, my landlord, my godson, my cousin, Marguerite, Tobias, Yusuf, Ingrid, Kwame, Dolores]
    role: [uncle, niece, landlord, hamster, dentist, plumber, grandfather, daughter, brother, sister, cat, dog, boss, neighbour, son, partner, mother, father, best friend, doctor, vet, cousin, rabbit, lawyer]
    attribute: [shoe size, passport number, bank, blood type, locker code, eye colour, insurance, gym, postcode, middle name, star sign, height, phone number, email, anniversary, wifi password, ring size, bus route, bicycle, laptop]
    favourite: [colour, film, food, book, song, flower, season, drink, sport, animal, restaurant, cheese, actor, city, game, fruit, band, dessert, team, holiday]
    location: [my passport, my umbrella, my toolbox, my charger, my wallet, the ladder, the fuse box, my suitcase, the scissors, my glasses]
    schedule: [my yoga class, my book club, my appointment, the bin collection, my flight, my swimming lesson]
  exam:
    people: [my nephew, my stepmother, Leopold, Anjali]
    role: [nephew, godmother, tortoise, accountant, piano teacher, lodger, optician, parrot]
    attribute: [hat size, tax number, library card number, licence plate, safe combination, weight, mortgage rate, train station]
    favourite: [poet, museum, tree, opera, soup, island, painter, perfume]
    location: [my stapler, the tent]
    schedule: [my pottery class]
