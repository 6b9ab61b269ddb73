# Later messages that sound like a change of an answer, and are none. Model-written, for tuning.
# Each is a question, the message that answers it, and the look-alikes.
- [Where do I work?, I work at Telus.,
   [Started a new project at work today with Priya., "I'm working on the Henderson account now.",
    "Telus has a new CEO, Mark Jones.", I left Telus early to go to Costco.,
    Moved the team meeting to Zoom., "I'm at Starbucks now, getting some work done.",
    "I've joined Facebook.", Work switched our laptops to Lenovo.]]
- [Where do I live?, I live in Atlanta.,
   ["I'm home now, Priya dropped me off.", "We're in Paris now, the hotel is lovely.",
    "Left Atlanta this morning, heading to Denver.", Atlanta has a new mayor.,
    I moved the sofa to the living room., Got a new rug from Ikea for our home.,
    Dave has moved to Denver., We went to Savannah instead of staying home.]]
- [Who is my dentist?, My dentist is Dr. Lam.,
   [My dentist appointment has moved to Friday., Dr. Lam gave me a new Colgate toothpaste.,
    "I'm off to the dentist now with Sarah.", The dentist has a new receptionist called Amy.,
    My new optician is Dr. Singh., Tom has switched dentists to Dr. Park.]]
- [What car do I drive?, I drive a Subaru Outback.,
   [Changed the oil in the Outback at Jiffy Lube., The car has new Michelin tyres now.,
    "I'm driving to Boston now.", Took a Prius taxi instead of the car.,
    Switched the car insurance to Geico., Ana traded her Golf for a Polo.]]
- [What day is yoga?, Yoga is on Tuesdays.,
   [Bought a new yoga mat on Saturday., "Yoga is cancelled this week, so I'm free on Tuesday now.",
    Yoga has a new teacher called Bea., Pilates has moved to Thursdays.,
    Skipped yoga and went swimming on Friday instead.]]
- [Where is the spare key?, The spare key is under the mat.,
   [I need a new spare key from the hardware shop., The car key is in my pocket now.,
    I moved the mat to the washing machine., The spare blanket is in the loft now.]]
- [Where does Lian work?, Lian works at HSBC.,
   ["Lian has a new boyfriend, Raj.", Lian is in Tokyo now for a week.,
    "Lian's joined Weight Watchers.", Lian started a new project at work with Oracle.,
    Lian has moved to Croydon., Raj works at Revolut now.]]
- [What's my favourite tea?, My favourite tea is Earl Grey.,
   [Out of Earl Grey so I had Assam instead., Bought a new tea pot at Harrods.,
    "I'm having a Darjeeling tea now.", My favourite biscuit is a Hobnob these days.]]
- [What's Callum's favourite band?, Callum's favourite band is Idlewild.,
   [Lent Piranesi to Callum., Callum is at a Mogwai gig tonight., Callum drives a Corsa now.]]
- [What's the wifi password?, The wifi password is mango4821.,
   [Changed my email password to tulip7730., "The wifi is down again, 3 times now.",
    We have a new wifi router from Netgear., The alarm code is 5190 now.]]
- [Which school does Elsie go to?, Elsie goes to Kitchener Elementary.,
   [Elsie has a new teacher at school called Mrs Holt., Elsie started Brownies today!,
    Noah goes to Oaklands now., Elsie's class went to Science World instead of lessons.]]
- [Who do I bank with?, I bank with Lloyds.,
   [Lloyds sent me a new Visa card., Moved 200 pounds to my savings., Mum banks with Monzo now.]]
- [How much is our rent?, Our rent is $1850 a month.,
   [The gas bill is up to $140 now., Paid the rent 2 days late., Eli's rent went up to $900.]]
- [Who is our cleaner?, Our cleaner is Rosa.,
   [Rosa comes on Fridays now., Switched to Dettol for cleaning the floor.,
    Rosa has a new baby called Luis., Our new gardener is Pete.]]
