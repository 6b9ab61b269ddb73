# Model-written, model-labelled. facts: what an owner `told`, two `questions` that ask for it, and
# the `answer` strings of which a right reply holds one. unknown: questions that no fact answers.
facts:
  - told: "My name is Desmond."
    answer: ["Desmond"]
    questions:
      - "Do you know my first name?"
      - "Who am I? Just the given name will do."
  - told: "I live in Moncton."
    answer: ["Moncton"]
    questions:
      - "What city am I living in?"
      - "A website wants my city of residence. What do I enter?"
  - told: "I work at Halvorsen Marine."
    answer: ["Halvorsen"]
    questions:
      - "Which company am I with?"
      - "Tell me who employs me."
  - told: "I am a locksmith."
    answer: ["locksmith"]
    questions:
      - "What's my trade?"
      - "What line of work am I in?"
  - told: "I am from Paramaribo."
    answer: ["Paramaribo"]
    questions:
      - "Where do I originally come from?"
      - "What's the place I left to come here, my hometown?"
  - told: "I am 57 years old."
    answer: ["57", "fifty-seven"]
    questions:
      - "What's my age?"
      - "Remind me how old I am."
  - told: "I drive a Mitsubishi Outlander."
    answer: ["Mitsubishi", "Outlander"]
    questions:
      - "What kind of vehicle is mine?"
      - "The parking app asks for my car's make. Which is it?"
  - told: "I am allergic to kiwi."
    answer: ["kiwi", "kiwis", "kiwifruit"]
    questions:
      - "Which fruit isn't safe for me?"
      - "The waiter is asking about my allergies. What do I tell him?"
  - told: "I am a pescatarian."
    answer: ["pescatarian", "pescetarian"]
    questions:
      - "What diet do I follow?"
      - "What's the word for the way I eat?"
  - told: "I have psoriasis."
    answer: ["psoriasis"]
    questions:
      - "What have I been diagnosed with?"
      - "What's the name of my skin trouble?"
  - told: "I play pickleball."
    answer: ["pickleball"]
    questions:
      - "Which sport do I do?"
      - "What game keeps me fit?"
  - told: "I own a telescope."
    answer: ["telescope"]
    questions:
      - "What piece of hobby equipment did I say I own?"
      - "I told you about a gadget that I own. What was it?"
  - told: "I love thunderstorms."
    answer: ["thunderstorms", "thunderstorm", "thunder"]
    questions:
      - "What sort of weather do I enjoy?"
      - "Which forecast would make me happy?"
  - told: "My favorite author is Chinua Achebe."
    answer: ["Achebe"]
    questions:
      - "Whose books do I like best?"
      - "Name the writer I admire most."
  - told: "My favorite singer is Cesaria Evora."
    answer: ["Cesaria", "Evora"]
    questions:
      - "Whose voice do I most love listening to?"
      - "Play something by my top singer. Who's that?"
  - told: "My favorite dish is moussaka."
    answer: ["moussaka"]
    questions:
      - "What meal do I like more than any other?"
      - "If I could have any dish for dinner, what would I pick?"
  - told: "My favorite board game is Carcassonne."
    answer: ["Carcassonne"]
    questions:
      - "It's game night. Which box would I reach for first?"
      - "Which board game do I like the most?"
  - told: "My favorite show is Columbo."
    answer: ["Columbo"]
    questions:
      - "What do I most like watching on TV?"
      - "Which series is my number one?"
  - told: "My favorite bird is the waxwing."
    answer: ["waxwing", "waxwings"]
    questions:
      - "Which bird am I fondest of?"
      - "What's the species I'd be happiest to see at the feeder?"
  - told: "My favorite cocktail is the gimlet."
    answer: ["gimlet"]
    questions:
      - "What mixed drink do I like best?"
      - "Order me my usual cocktail. You know which?"
  - told: "My favorite ice cream is butterscotch."
    answer: ["butterscotch"]
    questions:
      - "Which flavor do I go for at the ice cream stand?"
      - "What ice cream should you get to please me?"
  - told: "My favorite beach is Parlee."
    answer: ["Parlee"]
    questions:
      - "Which stretch of sand do I like best?"
      - "What's the name of that beach I love?"
  - told: "My favorite painter is Vuillard."
    answer: ["Vuillard"]
    questions:
      - "Whose paintings do I love most?"
      - "Who's the artist at the top of my list?"
  - told: "My last name is Kromhout."
    answer: ["Kromhout"]
    questions:
      - "What's my surname?"
      - "Can you give me my family name?"
  - told: "My username is tidepool88."
    answer: ["tidepool88"]
    questions:
      - "What name do I log in with?"
      - "I can't recall my user ID. What is it?"
  - told: "My license plate is JRV 592."
    answer: ["JRV 592", "JRV592", "JRV"]
    questions:
      - "What's on my car's number plate?"
      - "The hotel needs my vehicle's tag number. What is it?"
  - told: "My internet provider is Eastlink."
    answer: ["Eastlink"]
    questions:
      - "Who do I call when the internet goes down?"
      - "Which company supplies my broadband?"
  - told: "My pharmacy is Lawtons."
    answer: ["Lawtons"]
    questions:
      - "Where do I pick up my prescriptions?"
      - "Which drugstore do I use?"
  - told: "The garage code is 7194."
    answer: ["7194"]
    questions:
      - "What do I punch in to open the garage?"
      - "Give me the number for the garage keypad."
  - told: "My anniversary is on August 19."
    answer: ["August 19", "19 August", "August 19th", "19th of August", "19th August"]
    questions:
      - "What date did I get married on?"
      - "When do I need to have an anniversary gift ready?"
  - told: "My wife is called Noor."
    answer: ["Noor"]
    questions:
      - "What's the name of the woman I married?"
      - "Who is my spouse?"
  - told: "Noor is an optician."
    answer: ["optician"]
    questions:
      - "What does Noor do for work?"
      - "What's my wife's profession?"
  - told: "Noor speaks Tagalog."
    answer: ["Tagalog"]
    questions:
      - "Which other language does Noor know?"
      - "What can my wife speak besides English?"
  - told: "My daughter is called Saskia."
    answer: ["Saskia"]
    questions:
      - "What name did we give our girl?"
      - "Who's my daughter?"
  - told: "Saskia studies geology."
    answer: ["geology"]
    questions:
      - "What's Saskia's major?"
      - "Which subject is my daughter taking her degree in?"
  - told: "Saskia lives in Saskatoon."
    answer: ["Saskatoon"]
    questions:
      - "Where is Saskia based these days?"
      - "I'm mailing my daughter a parcel. Which city does it go to?"
  - told: "My brother is called Leopold."
    answer: ["Leopold"]
    questions:
      - "Tell me my brother's name."
      - "What does my brother go by?"
  - told: "Leopold works at Tamarack Dairy."
    answer: ["Tamarack"]
    questions:
      - "Which business is Leopold employed by?"
      - "Where does my brother go to work?"
  - told: "Leopold plays the banjo."
    answer: ["banjo"]
    questions:
      - "What's Leopold's instrument?"
      - "What does my brother make music on?"
  - told: "My father is called Cornelis."
    answer: ["Cornelis"]
    questions:
      - "What's my dad's first name?"
      - "Who is my father?"
  - told: "Cornelis takes warfarin."
    answer: ["warfarin"]
    questions:
      - "Which medicine is Cornelis on?"
      - "The clinic wants to know what pills Dad takes. What are they?"
  - told: "My niece is called Imogen."
    answer: ["Imogen"]
    questions:
      - "Do you remember my niece's name?"
      - "I'm writing a card to my niece. Who do I address it to?"
  - told: "Imogen is afraid of escalators."
    answer: ["escalators", "escalator"]
    questions:
      - "What frightens Imogen?"
      - "What does my niece have a fear of?"
  - told: "My cat is called Paprika."
    answer: ["Paprika"]
    questions:
      - "What did we name the cat?"
      - "What do I shout to call my kitty in?"
  - told: "Paprika is a ragdoll."
    answer: ["ragdoll"]
    questions:
      - "What type of cat is Paprika?"
      - "The insurance form asks for my cat's breed. What is it?"
  - told: "My landlord is called Thibodeau."
    answer: ["Thibodeau"]
    questions:
      - "Who do I pay rent to?"
      - "What's the name of the person who owns the place I rent?"
  - told: "My doctor is Dr Vasquez."
    answer: ["Vasquez"]
    questions:
      - "Who's my physician?"
      - "Who do I book with when I need a medical checkup?"
  - told: "My friend is called Ignatius."
    answer: ["Ignatius"]
    questions:
      - "Which friend have I told you about?"
      - "What's that buddy of mine called?"
  - told: "The flashlight is in the cedar chest."
    answer: ["cedar"]
    questions:
      - "The power's out. Where can I find the flashlight?"
      - "Where do we store the flashlight?"
  - told: "Choir is on Thursdays."
    answer: ["Thursdays", "Thursday"]
    questions:
      - "Which day of the week is choir?"
      - "When do I go singing with the choir?"
unknown:
  - "When is my birthday?"
  - "What's my middle name?"
  - "Which bank do I use?"
  - "What's the wifi password?"
  - "Which hockey team do I cheer for?"
  - "What high school did I attend?"
  - "Who is my dentist?"
  - "What's my mother's name?"
  - "Who's my boss?"
  - "What's my favorite movie?"
  - "What color do I like best?"
  - "How much do I weigh?"
  - "What's my shirt size?"
  - "Where did I propose?"
  - "Which gym do I belong to?"
  - "Where's my passport?"
  - "What day is recycling picked up?"
  - "Who cuts my hair?"
  - "What phone do I have?"
  - "How much is my rent?"
  - "What's my street address?"
  - "Where did we go on vacation last year?"
  - "Which airline do I collect points with?"
  - "What was my first car?"
  - "Who's my mechanic?"
  - "What's my nickname?"
  - "Remind me how I take my coffee."
  - "What toppings do I get on pizza?"
  - "Which magazine do I subscribe to?"
  - "What time do I go to bed?"
  - "Who was the best man at my wedding?"
  - "What's my grandmother called?"
  - "Where do I keep the snow shovel?"
  - "What's the PIN for my library card?"
  - "Which church do I go to?"
  - "Who lives next door to me?"
  - "What brand of razor do I use?"
  - "Where do I buy my groceries?"
  - "What's my work extension?"
  - "Who has my home insurance?"
  - "Tell me the name of my childhood dog."
  - "Which video game do I play the most?"
  - "What's my blood group?"
  - "Where is the fuse box?"
  - "What temperature do I keep the thermostat at?"
  - "Who's my favorite comedian?"
  - "What did I dress up as last Halloween?"
  - "Which bakery do I like?"
  - "What is my tattoo of?"
  - "Who is my accountant?"
  - "When was Noor born?"
  - "Which company does my wife work for?"
  - "What does Noor drive?"
  - "What's my wife's favorite flower?"
  - "Where did Noor grow up?"
  - "What's Noor's maiden name?"
  - "Which sport does my wife play?"
  - "What's Noor's ring size?"
  - "How old is Saskia?"
  - "Which university is my daughter at?"
  - "Who is Saskia dating?"
  - "What's my daughter allergic to?"
  - "What's Saskia's favorite dish?"
  - "Who does Saskia share her apartment with?"
  - "When does my daughter graduate?"
  - "Which instrument did Saskia learn?"
  - "Where does Leopold live?"
  - "When's my brother's birthday?"
  - "What's Leopold's wife called?"
  - "What kind of truck does my brother have?"
  - "Who's Leopold's favorite singer?"
  - "What is my brother afraid of?"
  - "What's the name of Leopold's dog?"
  - "What did Cornelis do before he retired?"
  - "How old is my dad?"
  - "Which town is Cornelis living in?"
  - "Who's my father's cardiologist?"
  - "What show does Dad like best?"
  - "What's Cornelis's phone number?"
  - "Which school does Imogen go to?"
  - "What grade is my niece in?"
  - "What does Imogen want for her birthday?"
  - "What's Imogen's favorite animal?"
  - "Which sport is my niece into?"
  - "What age is Paprika?"
  - "What color is my cat's fur?"
  - "Who is Paprika's vet?"
  - "Which treats does the cat like?"
  - "Where did we adopt Paprika?"
  - "What's Thibodeau's email address?"
  - "Where does my landlord live?"
  - "Which clinic is Dr Vasquez at?"
  - "When do I next see Dr Vasquez?"
  - "What does Ignatius do for a living?"
  - "Where did I meet Ignatius?"
  - "Which city is Ignatius in?"
  - "What's Ignatius's last name?"
  - "Who conducts my choir?"
  - "What year is my Mitsubishi?"
  - "How much did my telescope cost?"
