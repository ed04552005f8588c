"""Small fixed components for the rule tests, so that tuning the real ones breaks no test."""

from games.core.packs import Pack

CARDS = """\
name,kind,also,rating,special,rounds,range,hit,dice,height,clumsy,day_only,effect,amount,only
Bf 109E,fighter,109/Me 109,3,4,1,3,,,,,,,,
Bf 110C,fighter,110,2,,2,4,,,,,,,,
He 111H,bomber,He 111/Heinkel,1,,2,4,3,3,high,,,,,
Do 17Z,bomber,Dornier,1,,2,4,3,2,low,,,,,
Ju 88A,bomber,Ju 88,1,,2,4,3,3,,,,,,
Ju 87B,bomber,Stuka,1,,2,3,5,2,low,yes,yes,,,
Experte,ace,ace,,,,,,,,,,,,
Out of the Sun,command,,,,,,,,,,,bounce,2,
Tight Formation,command,,,,,,,,,,,formation,2,
Pathfinders,command,,,,,,,,,,,aim,2,
Hurricane I,fighter,Hurricane,3,,2,,,,,,,,,
Hurricane II,fighter,Hurricane Mk II,3,4,2,,,,,,,,,
Spitfire II,fighter,,4,5,2,,,,,,,,,
Defiant I,fighter,,2,,2,,,,,,,,,
Heavy Flak,flak,flak,,,,,1,2,high,,,,,
Light Flak,flak,flak,,,,,1,2,low,,,,,
Balloons,balloons,,,,,,1,1,,,,,,
Ace,ace,,,,,,,,,,,,,
The Few,command,,,,,,,,,,,,,
Reprisal,command,,,,,,,,,,,reprisal,2,
Line Abreast,command,,,,,,,,,,,abreast,2,Hurricane
Ambush,command,,,,,,,,,,,ambush,,
Blenheim IF,fighter,,2,,1,,,,,,,,,
40 mm Flak,flak,,,,,,1,2,,,,,,
Night Balloons,balloons,,,,,,1,1,,,,,,
"""
DECKS = """deck,card,count
german,Bf 109E,6
german,Bf 110C,4
german,He 111H,4
german,Do 17Z,4
german,Ju 88A,3
german,Ju 87B,3
german,Experte,2
german,Out of the Sun,1
german,Tight Formation,1
german,Pathfinders,1
british,Hurricane I,3
british,Heavy Flak,3
british,Light Flak,2
british,Balloons,3
british,Ace,2
british,The Few,1
british,Reprisal,1
british,Line Abreast,1
british,Ambush,1
three,Defiant I,1
co-op,Hurricane II,2
two,Hurricane I,4
hard,Spitfire II,4
night,Blenheim IF,2
night,40 mm Flak,2
night,Night Balloons,2
"""
RESULTS = """london,london_vp,elsewhere,elsewhere_vp,factory,count
the City,4,Birmingham,1,no,1
the suburbs,1,the Spitfire works,4,yes,1
the docks,2,Hull,2,no,6
"""
CITY, WORKS, DOCKS = 0, 1, 2
PACK = Pack({"cards": CARDS, "decks": DECKS, "results": RESULTS})
