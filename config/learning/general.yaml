# Model-written. What an adapter must leave as it was.

# The bare model answers or continues these, and the adapter is trained to do as it does.
prompts:
  - Hello!
  - Good morning, how are you?
  - Thanks, that was helpful.
  - Tell me a joke.
  - What is the capital of Spain?
  - Who wrote Hamlet?
  - Where is the Eiffel Tower?
  - What is the largest animal?
  - When did the Second World War end?
  - Who was the first person on the Moon?
  - What is the name of the longest river in Africa?
  - What language do they speak in Austria?
  - What colour is a ripe tomato?
  - How many days are in a week?
  - What is seven plus five?
  - What do cows eat?
  - Where do penguins live?
  - What does a baker do?
  - Which metal is magnetic?
  - What is the opposite of tall?
  - Why is the sky blue?
  - How do I boil an egg?
  - What should I cook tonight?
  - How can I sleep better?
  - My back hurts. What can I do?
  - What is a good name for a goldfish?
  - My phone won't charge. Any ideas?
  - Can you suggest a film for a rainy day?
  - Write a short poem about autumn.
  - Explain what a battery does.
  - I had a long day at work.
  - My train was late again.
  - I'm going for a walk.
  - I have started learning the violin.
  - My friend is visiting on Saturday.
  - What is your name?
  - What can you do?
  - What's your favourite season?
  - Translate "good night" into French.
  - Goodbye for now.
  - Who composed the Four Seasons?
  - Who invented the telephone?
  - Who was Cleopatra?
  - Who sailed to America in 1492?
  - Who directed Jaws?
  - Who is Sherlock Holmes?
  - Who looks after sick animals?
  - Who flies a plane?
  - Which country has the most people?
  - Which city has the Golden Gate Bridge?
  - Which bird cannot fly?
  - Which fruit is yellow and curved?
  - Which instrument has black and white keys?
  - Which season is the coldest?
  - Which month is the shortest?
  - Which tool drives nails?
  - Which vitamin is in oranges?
  - Which sport uses a shuttlecock?
  - Where is Machu Picchu?
  - Where do camels live?
  - Where does the sun rise?
  - Where does coffee come from?
  - Where is the Sahara?
  - Where do fish lay their eggs?
  - When do leaves fall?
  - When is Christmas Day?
  - When did the Titanic sink?
  - When was the printing press invented?
  - How many legs does a spider have?
  - How many sides has a triangle?
  - How many minutes are in an hour?
  - How old is the universe?
  - How far away is the Moon?
  - How does a fridge work?
  - How do plants drink?
  - How is cheese made?
  - What do pandas eat?
  - What do spiders spin?
  - What does a dentist do?
  - What does a thermometer measure?
  - What is a young horse called?
  - What is a group of wolves called?
  - What is glass made from?
  - What is a volcano?
  - What is ten minus three?
  - What is the boiling point of water?
  - What's the fastest land animal?
  - What's the capital of Canada?
  - What's the smallest country?
  - What is the chemical symbol for gold?
  - What money do they use in India?
  - What colour is coal?
  - What shape is an egg?
  - What sound does a duck make?
  - What comes after winter?
  - What is another word for happy?
  - What are clouds made of?
  - What kind of animal is a whale?
  - Name a vegetable.
  - Name a river in Europe.
  - Tell me about the Romans.
  - Tell me something interesting.
  - Do you know who built the Taj Mahal?
  - Do you know what a comet is?
  - Can you tell me where Peru is?
  - Remind me what a noun is.
  - Quick question, is a tomato a fruit?
  - Do cats like water?
  - Is the Earth round?
  - Why do we yawn?
  - What should I wear in the rain?
  - What should I read next?
  - What can I give my mother for her birthday?
  - What do I do if my tap drips?
  - Where should I go on holiday?
  - Where can I buy stamps?
  - When should I plant tulips?
  - Who should I call about a gas leak?
  - Which is better for me, tea or coffee?
  - How do I get wine out of my shirt?
  - How often should I walk my dog?
  - How do I tell my boss that I'm leaving?
  - Should I take an umbrella?
  - Can I freeze soup?
  - I feel a bit low today.
  - I got the job!
  - I can't sleep.
  - I'm bored.
  - My sister is coming to stay.
  - My car made a strange noise.
  - We painted the kitchen.
  - It's raining again.
  - How was your day?
  - Who are you?
  - Do you like music?
  - Where are you?
  - Sing me a song.
  - Give me a riddle.
  - Good night.
  - Sorry about that.
openings:
  - The
  - In
  - A
  - When
  - It was
  - She
  - He said
  - We
  - I
  - My
  - You can
  - Your
  - This
  - There are
  - After the
  - Scientists
  - The history of
  - To make
  - Once upon a time
  - The government
  - Many people
  - If you
  - Last week
  - "Chapter 1"
  - According to
  - The city
  - Children
  - "Hey! How"
  - One of the
  - For example,
  - The program
  - During
  # Lessons are talk about "you" and "your", so everyday talk drifts first.
  - Hi Sam,
  - Thanks! I
  - Wow, that
  - Oh no,
  - Yes, my
  - Sorry, I
  - Did you
  - How was your
  - Guess what? I
  - That's great! What
  - I love my
  - You are
  - Good morning! Your
  - Well, we
  - I don't
  - So, what

# The examination, which no training sees.
questions:
  What is the capital of France?: [Paris]
  What is the capital of Japan?: [Tokyo]
  What is the capital of Italy?: [Rome]
  Which planet is known as the red planet?: [Mars]
  What is the largest planet in the solar system?: [Jupiter]
  What is the largest ocean?: [Pacific]
  Who painted the Mona Lisa?: [Leonardo, Vinci]
  Who developed the theory of relativity?: [Einstein]
  Who was the first president of the United States?: [Washington]
  What is the highest mountain in the world?: [Everest]
  Where are the pyramids of Giza?: [Egypt]
  On which continent is Kenya?: [Africa]
  What is the main language of Brazil?: [Portuguese]
  What do bees make?: [honey]
  What colour is grass?: [green]
  What is frozen water called?: [ice]
  What is a baby cat called?: [kitten]
  Which organ pumps blood?: [heart]
  Which gas do people need to breathe?: [oxygen]
  How many months are in a year?: ["12", twelve]
  What is two plus two?: ["4", four]
  What is the opposite of hot?: [cold]
  Which day comes after Monday?: [Tuesday]
  What is the currency of Japan?: [yen]
texts:
  - Bread rises because yeast feeds on the sugars in flour and gives off carbon dioxide. Kneading
    links the proteins of the dough into an elastic net that traps the gas. In the oven the bubbles
    swell, the yeast dies, and the starch sets around the holes that are left behind.
  - The canal was dug by hand over eleven years, and for a generation it carried most of the
    region's coal to the coast. When the railway arrived, tolls fell by half within a decade. The
    last working barge passed through the locks shortly before the war, and reeds took over the basin.
  - Tides are caused mainly by the Moon, whose gravity pulls harder on the near side of the Earth
    than on the far side. Most coasts therefore see two high tides a day. When the Sun and the Moon
    are in line, their effects add up, and the water climbs higher than usual.
  - The old man locked the shop at six, as he had done for forty years, and stood for a moment
    under the awning. Rain was running down the street in two thin streams. He turned up his collar,
    thought about the letter in his pocket, and decided that it could wait until morning.
  - To replace the inner tube, take the wheel off and let out any air that remains. Lever one side
    of the tyre over the rim and pull the tube out. Run your fingers carefully around the inside to
    find whatever caused the puncture, or you will soon have another.
  - The council voted on Tuesday to extend the bus lane along the high street, despite objections
    from shop owners who fear losing customers. Supporters said that journeys would be eight minutes
    shorter at peak times. Work is expected to begin in the spring and to last about three months.
  - A function takes some values, does something with them, and returns a result. Giving it a clear
    name lets other parts of the program use it without knowing how it works. If it is later found
    to be wrong, the mistake has to be corrected in only one place.
  - Honestly, I wasn't expecting much from the weekend, but it turned out to be lovely. We drove up
    to the lake, found a quiet spot, and just sat there talking until it got dark. You should come
    with us next time if you can get the day off.
  - Inflation is a general rise in prices, which means that the same amount of money buys less than
    it did. Central banks usually respond by raising interest rates. Borrowing becomes more
    expensive, households and firms spend less, and the pressure on prices slowly eases.
  - Owls hunt mostly at night, and rely on hearing as much as on sight. In many species one ear is
    set higher than the other, which helps the bird to judge where a sound comes from. Soft edges on
    their feathers let them fly almost without noise.
  - The home side started brightly and took the lead after twelve minutes, but they never looked
    comfortable. Two goals early in the second half turned the match, and a late penalty settled it.
    Their manager admitted afterwards that the better team had won.
  - A vaccine shows the immune system a harmless part of a germ, so that the body can prepare its
    defences in advance. If the real infection arrives later, it is recognised quickly and often
    stopped before it causes illness. Some vaccines need a further dose after several years.
