<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl_NL" sourcelanguage="en_GB">
<context>
    <name>Action</name>
    <message>
        <source>Examples</source>
        <translation>Voorbeelden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ongedaan maken</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>O&amp;pnieuw uitvoeren</translation>
    </message>
    <message>
        <source>Reset the sc&amp;ene</source>
        <translation>&amp;Terug naar het begin</translation>
    </message>
    <message>
        <source>Follow the &amp;mouse</source>
        <translation>&amp;Muis volgen</translation>
    </message>
    <message>
        <source>Snap to just &amp;touching</source>
        <translation>Vastklikken op precies &amp;raken</translation>
    </message>
    <message>
        <source>Snap to the &amp;grid</source>
        <translation>Vastklikken op het r&amp;aster</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Inzoomen</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Uitzoomen</translation>
    </message>
    <message>
        <source>Fit &amp;everything in view</source>
        <translation>&amp;Alles in beeld</translation>
    </message>
    <message>
        <source>Coor&amp;dinates</source>
        <translation>Coör&amp;dinaten</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>&amp;Hide the answers</source>
        <translation>Antwoorden &amp;verbergen</translation>
    </message>
    <message>
        <source>Reveal &amp;next</source>
        <translation>Volgende t&amp;onen</translation>
    </message>
</context>
<context>
    <name>Assignment</name>
    <message>
        <source>Make a game with a round player that starts in the middle, and balls that move about. Test every ball against the player in every frame, and stop the game on a hit.</source>
        <translation>Maak een spel met een ronde speler die in het midden begint, en ballen die rondbewegen. Test in elk frame elke bal tegen de speler, en stop het spel bij een botsing.</translation>
    </message>
    <message>
        <source>Two moving rectangles</source>
        <translation>Twee bewegende rechthoeken</translation>
    </message>
    <message>
        <source>Make two rectangles that move. Test in every frame whether they collide, and show it when they do, for instance with another colour.</source>
        <translation>Maak twee rechthoeken die bewegen. Test in elk frame of ze botsen en laat dat zien, bijvoorbeeld met een andere kleur.</translation>
    </message>
    <message>
        <source>This is not an assignment.</source>
        <translation>Dit is geen opdracht.</translation>
    </message>
    <message>
        <source>This file is from a newer version. Update Hitbox Lab to open it.</source>
        <translation>Dit bestand komt uit een nieuwere versie. Werk Hitbox Lab bij om het te openen.</translation>
    </message>
    <message>
        <source>There is no criterion “%1”.</source>
        <translation>Het criterium “%1” bestaat niet.</translation>
    </message>
    <message>
        <source>An assignment can have at most %1 criteria to tick by hand.</source>
        <translation>Een opdracht kan hoogstens %1 criteria hebben die je zelf afvinkt.</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Opdracht</translation>
    </message>
    <message>
        <source>No assignment</source>
        <translation>Geen opdracht</translation>
    </message>
    <message>
        <source>The lab tries these by experiment</source>
        <translation>Dit probeert het lab zelf uit</translation>
    </message>
    <message>
        <source>You tick these by hand</source>
        <translation>Dit vink je zelf af</translation>
    </message>
    <message>
        <source>Save it for the learners…</source>
        <translation>Opslaan voor de leerlingen…</translation>
    </message>
    <message>
        <source>In Check code they can try their game against it before they hand it in.</source>
        <translation>Bij Code controleren kunnen ze hun spel eraan toetsen voordat ze het inleveren.</translation>
    </message>
    <message>
        <source>Lowest mark</source>
        <translation>Laagste cijfer</translation>
    </message>
    <message>
        <source>Highest mark</source>
        <translation>Hoogste cijfer</translation>
    </message>
    <message>
        <source>Hitbox Lab assignment</source>
        <translation>Opdracht van Hitbox Lab</translation>
    </message>
    <message>
        <source>My own assignment</source>
        <translation>Mijn eigen opdracht</translation>
    </message>
    <message>
        <source>The text for the learners</source>
        <translation>De tekst voor de leerlingen</translation>
    </message>
    <message>
        <source>A criterion of your own</source>
        <translation>Een eigen criterium</translation>
    </message>
    <message>
        <source>Add one, such as “The code is easy to read”</source>
        <translation>Voeg er een toe, zoals “De code is goed leesbaar”</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>The lab cannot find the player any more. Keep its name, and its x and y.</source>
        <translation>Ik kan de speler niet meer vinden. Laat zijn naam, x en y staan.</translation>
    </message>
    <message>
        <source>Now the player sinks through the floor. The move in y needs its test after it.</source>
        <translation>Nu zakt de speler door de vloer. Na de stap in y moet de test komen.</translation>
    </message>
    <message>
        <source>Now the player does not fall to the floor.</source>
        <translation>Nu valt de speler niet meer op de vloer.</translation>
    </message>
    <message>
        <source>Now the player walks into the wall. The move in x needs its test after it.</source>
        <translation>Nu loopt de speler de muur in. Na de stap in x moet de test komen.</translation>
    </message>
    <message>
        <source>The player is still stuck. Its fall is in the floor when x is tested.</source>
        <translation>De speler zit nog vast. Hij is al in de vloer gevallen als x wordt getest.</translation>
    </message>
    <message>
        <source>The lab did not get to see this: %1</source>
        <translation>Dit heb ik niet kunnen zien: %1</translation>
    </message>
    <message>
        <source>Click here to play, with the arrow keys.</source>
        <translation>Klik hier om te spelen, met de pijltjestoetsen.</translation>
    </message>
    <message>
        <source>The game has stopped. Press Run to play again.</source>
        <translation>Het spel is gestopt. Druk op Uitvoeren om opnieuw te spelen.</translation>
    </message>
    <message>
        <source>Your game stops with an error on line %1. %2</source>
        <translation>Je spel stopt door een fout op regel %1. %2</translation>
    </message>
    <message>
        <source>The lab is checking your game. You can play it meanwhile.</source>
        <translation>Ik kijk je spel na. Je kunt het intussen spelen.</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>gap %1</source>
        <translation>tussenruimte %1</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Situatie</translation>
    </message>
    <message>
        <source>Click to put the shape down.</source>
        <translation>Klik om de vorm neer te zetten.</translation>
    </message>
    <message>
        <source>Drag a shape and watch the panel.</source>
        <translation>Sleep een vorm en kijk naar het paneel.</translation>
    </message>
    <message>
        <source>circle %1</source>
        <translation>cirkel %1</translation>
    </message>
    <message>
        <source>rectangle %1</source>
        <translation>rechthoek %1</translation>
    </message>
    <message>
        <source>%1 It collides.</source>
        <translation>%1 Deze vorm botst.</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>punt %1</translation>
    </message>
    <message>
        <source>polygon %1</source>
        <translation>veelhoek %1</translation>
    </message>
    <message>
        <source>segment %1</source>
        <translation>lijnstuk %1</translation>
    </message>
    <message>
        <source>overlap %1</source>
        <translation>overlap %1</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>It never ends. Look for a loop whose condition stays true.</source>
        <translation>Je code stopt nooit. Zoek een lus waarvan de voorwaarde altijd waar blijft.</translation>
    </message>
    <message>
        <source>It keeps on printing. Look for a loop that never ends.</source>
        <translation>Je code blijft maar printen. Zoek een lus die nooit stopt.</translation>
    </message>
    <message>
        <source>It waits for someone to type. A collision test gets its numbers as arguments.</source>
        <translation>Je code wacht tot iemand iets typt. Een botstest krijgt de getallen mee als argumenten.</translation>
    </message>
    <message>
        <source>It ends the whole program instead of giving an answer.</source>
        <translation>Je code stopt het hele programma in plaats van antwoord te geven.</translation>
    </message>
    <message>
        <source>It uses more and more memory. Look for a list or a text that keeps growing.</source>
        <translation>Je code gebruikt steeds meer geheugen. Zoek een lijst of tekst die blijft groeien.</translation>
    </message>
    <message>
        <source>The function keeps calling itself, without end.</source>
        <translation>Je functie blijft zichzelf eindeloos aanroepen.</translation>
    </message>
    <message>
        <source>Code cannot have the sign %1 in it. Type it with the keyboard&apos;s plain signs.</source>
        <translation>Het teken %1 mag niet in code staan. Gebruik de gewone tekens van je toetsenbord.</translation>
    </message>
    <message>
        <source>%1 is the wrong way round. Write &lt;= or &gt;=.</source>
        <translation>%1 staat verkeerd om. Schrijf &lt;= of &gt;=.</translation>
    </message>
    <message>
        <source>A text or a comment is opened but never closed. Check the quotes.</source>
        <translation>Je opent een tekst of commentaar, maar sluit die niet af. Kijk de aanhalingstekens na.</translation>
    </message>
    <message>
        <source>The brackets do not match. Each ( [ or { needs its own ) ] or }.</source>
        <translation>De haakjes kloppen niet. Bij elke ( [ of { hoort een eigen ) ] of }.</translation>
    </message>
    <message>
        <source>%1 is used before it has a value.</source>
        <translation>Je gebruikt %1 voordat er een waarde in zit.</translation>
    </message>
    <message>
        <source>The name %1 is unknown. Check its spelling, and that it gets a value first.</source>
        <translation>De naam %1 is onbekend. Heb je die goed gespeld, en eerst een waarde gegeven?</translation>
    </message>
    <message>
        <source>This line cannot be read. Look for a missing or an extra sign, here or just before.</source>
        <translation>Er zit een syntaxfout in deze regel of vlak ervoor. Zoek een teken te veel of te weinig.</translation>
    </message>
    <message>
        <source>Some lines are indented with tabs and some with spaces. They look alike, but Python cannot mix them.</source>
        <translation>Sommige regels springen in met tabs en andere met spaties. Dat ziet er hetzelfde uit, maar in Python mag het niet door elkaar.</translation>
    </message>
    <message>
        <source>After a line that ends in a colon, the next line must be indented further.</source>
        <translation>Na een regel die op een dubbele punt eindigt, moet de volgende verder inspringen.</translation>
    </message>
    <message>
        <source>This line is indented further than the one before it, for no reason.</source>
        <translation>Deze regel springt zonder reden verder in dan de vorige.</translation>
    </message>
    <message>
        <source>The indentation of this line lines up with none of the lines above it.</source>
        <translation>Deze regel begint niet recht onder een van de regels erboven.</translation>
    </message>
    <message>
        <source>This return is outside the function. Indent it, so that it belongs to the def.</source>
        <translation>Deze return staat buiten de functie. Laat de regel inspringen, zodat die bij de def hoort.</translation>
    </message>
    <message>
        <source>else takes no condition. Write elif, or only else and a colon.</source>
        <translation>Na else komt geen voorwaarde. Schrijf elif, of alleen else met een dubbele punt.</translation>
    </message>
    <message>
        <source>Python has no %1. Write “and” or “or”.</source>
        <translation>Python kent geen %1. Schrijf “and” of “or”.</translation>
    </message>
    <message>
        <source>A single = stores a value. To compare, write ==, &lt;= or &gt;=.</source>
        <translation>Met één = sla je een waarde op. Vergelijken doe je met ==, &lt;= of &gt;=.</translation>
    </message>
    <message>
        <source>A colon (:) is missing at the end of this line.</source>
        <translation>Aan het eind van deze regel ontbreekt een dubbele punt (:).</translation>
    </message>
    <message>
        <source>Python does not know %1. Write True and False, with one capital.</source>
        <translation>Python kent %1 niet. Schrijf True en False, met alleen vooraan een hoofdletter.</translation>
    </message>
    <message>
        <source>Round brackets follow something that is not a function. To pick an item, use [ and ].</source>
        <translation>Er staan ronde haakjes achter iets wat geen functie is. Een element kies je met [ en ].</translation>
    </message>
    <message>
        <source>It asks for an item that is not there. Counting starts at 0, so four items are 0 to 3.</source>
        <translation>Je code vraagt om een element dat er niet is. Je telt vanaf 0, dus vier elementen hebben de nummers 0 tot en met 3.</translation>
    </message>
    <message>
        <source>There are not as many names before the = as there are values after it.</source>
        <translation>Het aantal namen links van de = klopt niet met het aantal waarden rechts ervan.</translation>
    </message>
    <message>
        <source>A single value is used as if it were a list or a tuple.</source>
        <translation>Je gebruikt één losse waarde alsof het een lijst of tuple is.</translation>
    </message>
    <message>
        <source>Two different kinds of value meet here, such as a tuple and a number.</source>
        <translation>Je combineert hier twee soorten waarden die niet samengaan, zoals een tuple en een getal.</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>Je code deelt door nul.</translation>
    </message>
    <message>
        <source>It takes the root of a negative number.</source>
        <translation>Je code neemt de wortel van een negatief getal.</translation>
    </message>
    <message>
        <source>A function is called with too many or too few arguments.</source>
        <translation>Een functie krijgt te veel of te weinig argumenten.</translation>
    </message>
    <message>
        <source>There is no field called %1 here. Check its spelling.</source>
        <translation>Er is hier geen veld dat %1 heet. Kijk de spelling na.</translation>
    </message>
    <message>
        <source>JavaScript has no “%1”. Write &amp;&amp;, ||, ! or else if.</source>
        <translation>JavaScript kent geen “%1”. Schrijf &amp;&amp;, ||, ! of else if.</translation>
    </message>
    <message>
        <source>JavaScript does not know %1. Write true and false in small letters.</source>
        <translation>JavaScript kent %1 niet. Schrijf true en false met kleine letters.</translation>
    </message>
    <message>
        <source>%1 is a const, so it cannot change. Use let.</source>
        <translation>%1 is een const en kan dus niet veranderen. Gebruik let.</translation>
    </message>
    <message>
        <source>The same name is declared twice. Write let only the first time.</source>
        <translation>Je declareert dezelfde naam twee keer. Schrijf let alleen de eerste keer.</translation>
    </message>
    <message>
        <source>It asks for %1 of something that does not exist.</source>
        <translation>Je code vraagt %1 op van iets wat niet bestaat.</translation>
    </message>
    <message>
        <source>It stops with an error.</source>
        <translation>Je code stopt met een foutmelding.</translation>
    </message>
    <message>
        <source>Write “import %1” at the top first.</source>
        <translation>Zet eerst “import %1” bovenaan.</translation>
    </message>
    <message>
        <source>Write “from math import %1” at the top first.</source>
        <translation>Zet eerst “from math import %1” bovenaan.</translation>
    </message>
    <message>
        <source>Round brackets follow something that is not a function. Check its spelling and its capitals.</source>
        <translation>Er staan ronde haakjes achter iets wat geen functie is. Controleer de spelling en de hoofdletters.</translation>
    </message>
    <message>
        <source>A tuple, a list or a number has nothing called %1.</source>
        <translation>Een tuple, een lijst of een getal heeft niets dat %1 heet.</translation>
    </message>
    <message>
        <source>The name %1 is unknown here. If this line belongs to the function, indent it. If not, check the spelling.</source>
        <translation>De naam %1 is hier onbekend. Hoort deze regel bij de functie? Laat hem dan inspringen. Kijk anders de spelling na.</translation>
    </message>
    <message>
        <source>“%1” is no word of the language. Write “and” in Python, and &amp;&amp; in JavaScript.</source>
        <translation>De programmeertaal kent “%1” niet. Schrijf “and” in Python en &amp;&amp; in JavaScript.</translation>
    </message>
    <message>
        <source>“%1” is no word of the language. Write “or” in Python, and || in JavaScript.</source>
        <translation>De programmeertaal kent “%1” hier niet. Schrijf “or” in Python en || in JavaScript.</translation>
    </message>
    <message>
        <source>%1 is no word of the language. Write True and False in Python, and true and false in JavaScript.</source>
        <translation>De programmeertaal kent %1 niet. Schrijf True en False in Python, en true en false in JavaScript.</translation>
    </message>
    <message>
        <source>%1 is a number, and no name. Did you type the digit 1 for the letter l?</source>
        <translation>%1 is een getal, geen naam. Heb je het cijfer 1 getypt in plaats van de letter l?</translation>
    </message>
    <message>
        <source>This assignment is written backwards. The name comes first, then =, and then its value.</source>
        <translation>Deze toekenning staat achterstevoren. Eerst komt de naam, dan = en dan de waarde.</translation>
    </message>
    <message>
        <source>An elif or else needs an if just before it, at the same indentation, with no other line at that indentation in between.</source>
        <translation>Vlak vóór een elif of else moet een if staan die even ver inspringt. Daartussen mag geen andere regel even ver inspringen.</translation>
    </message>
    <message>
        <source>The lab cannot read a letter in this line, because the file is not saved as UTF-8. Save it as UTF-8, and open it again.</source>
        <translation>Ik kan een letter in deze regel niet lezen, want het bestand is niet opgeslagen als UTF-8. Sla het op als UTF-8 en open het opnieuw.</translation>
    </message>
    <message>
        <source>There is no file called %1 among the files of this code.</source>
        <translation>Bij deze code zit geen bestand met de naam %1.</translation>
    </message>
    <message>
        <source>It tries to use the network, another program or a file outside its own folder. That is not allowed here.</source>
        <translation>De code probeert het netwerk, een ander programma of een bestand buiten de eigen map te gebruiken. Dat mag hier niet.</translation>
    </message>
    <message>
        <source>The module %1 is not available here. It is not among the files of this code, or built into the lab.</source>
        <translation>De module %1 heb ik niet. Hij zit niet bij deze code en is ook niet ingebouwd.</translation>
    </message>
    <message>
        <source>The lab does not have %1 yet. That is a gap in the lab, and no fault in the code.</source>
        <translation>%1 ken ik nog niet. Dat ligt aan mij, niet aan de code.</translation>
    </message>
</context>
<context>
    <name>Centres</name>
    <message>
        <source>%1: the corner %2 plus half the size</source>
        <translation>%1: de hoek %2 plus de halve breedte en hoogte</translation>
    </message>
    <message>
        <source>In x, are the centres at most the two half widths apart?</source>
        <translation>Is de afstand in x hoogstens de twee halve breedtes samen?</translation>
    </message>
    <message>
        <source>In x, are the centres less than the two half widths apart?</source>
        <translation>Is de afstand in x kleiner dan de twee halve breedtes samen?</translation>
    </message>
    <message>
        <source>In y, are the centres at most the two half heights apart?</source>
        <translation>Is de afstand in y hoogstens de twee halve hoogtes samen?</translation>
    </message>
    <message>
        <source>In y, are the centres less than the two half heights apart?</source>
        <translation>Is de afstand in y kleiner dan de twee halve hoogtes samen?</translation>
    </message>
    <message>
        <source>Here the circles are right.</source>
        <translation>Hier klopt de cirkeltest.</translation>
    </message>
    <message>
        <source>Wrong: the circles miss this hit.</source>
        <translation>Fout: de cirkels missen deze botsing.</translation>
    </message>
    <message>
        <source>Wrong: the circles hit too early.</source>
        <translation>Fout: de cirkels botsen te vroeg.</translation>
    </message>
    <message>
        <source>They differ when the centre of %1 is in the shade.</source>
        <translation>De cirkeltest zit fout als het middelpunt van %1 in het gekleurde gebied ligt.</translation>
    </message>
    <message>
        <source>Each radius is half of the shorter side</source>
        <translation>Elke straal is de helft van de kortste zijde</translation>
    </message>
    <message>
        <source>Each radius is half the diagonal, rounded up</source>
        <translation>Elke straal is de halve diagonaal, naar boven afgerond</translation>
    </message>
    <message>
        <source>Do the circles collide?</source>
        <translation>Botsen de cirkels?</translation>
    </message>
    <message>
        <source>Are both answers YES?</source>
        <translation>Zijn beide antwoorden JA?</translation>
    </message>
    <message>
        <source>From centre to centre, in x</source>
        <translation>Van middelpunt tot middelpunt, in x</translation>
    </message>
    <message>
        <source>From centre to centre, in y</source>
        <translation>Van middelpunt tot middelpunt, in y</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>There are no .py or .js files in this folder.</source>
        <translation>In deze map staan geen .py- of .js-bestanden.</translation>
    </message>
    <message>
        <source>For your code, touching counts.</source>
        <translation>In je code telt precies raken mee.</translation>
    </message>
    <message>
        <source>For your code, touching does not count.</source>
        <translation>In je code telt precies raken niet mee.</translation>
    </message>
    <message>
        <source>For your code, touching counts only sometimes. Check each &lt; against &lt;=.</source>
        <translation>In je code telt precies raken soms wel en soms niet mee. Kijk elke &lt; en &lt;= na.</translation>
    </message>
    <message>
        <source>It is not clear which function is the collision test, or what its values mean.</source>
        <translation>Ik kan de botstest niet vinden, of ik weet niet wat de waarden erin betekenen.</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>Syntaxfout</translation>
    </message>
    <message>
        <source>It does not run</source>
        <translation>De code draait niet</translation>
    </message>
    <message>
        <source>It gives no yes or no</source>
        <translation>Er komt geen ja of nee uit</translation>
    </message>
    <message>
        <source>It is wrong</source>
        <translation>De code klopt niet</translation>
    </message>
    <message>
        <source>No fault found</source>
        <translation>Geen fout gevonden</translation>
    </message>
    <message>
        <source>There is no function called %1.</source>
        <translation>Ik kan geen functie vinden die %1 heet.</translation>
    </message>
    <message>
        <source>It was right in all %1 scenes tried. That is good evidence, but no proof.</source>
        <translation>Je code klopte in alle %1 situaties die ik heb getest. Dat zegt veel, maar het is geen bewijs.</translation>
    </message>
    <message>
        <source>In this scene it gives %1.</source>
        <translation>In deze situatie geeft je code %1 terug.</translation>
    </message>
    <message>
        <source>The code is longer than the limit of %1 kB.</source>
        <translation>Ik kan hoogstens %1 kB code controleren, en dit is meer.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Niet gecontroleerd</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultaat</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fout</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Toelichting</translation>
    </message>
    <message>
        <source>Counterexample</source>
        <translation>Tegenvoorbeeld</translation>
    </message>
    <message>
        <source>%2 is wholly above %1</source>
        <translation>%2 helemaal boven %1 ligt</translation>
    </message>
    <message>
        <source>%2 is wholly below %1</source>
        <translation>%2 helemaal onder %1 ligt</translation>
    </message>
    <message>
        <source>%2 is wholly to the left of %1</source>
        <translation>%2 helemaal links van %1 ligt</translation>
    </message>
    <message>
        <source>%2 is wholly to the right of %1</source>
        <translation>%2 helemaal rechts van %1 ligt</translation>
    </message>
    <message>
        <source>%2 is inside %1</source>
        <translation>%2 binnen %1 ligt</translation>
    </message>
    <message>
        <source>%1 is inside %2</source>
        <translation>%1 binnen %2 ligt</translation>
    </message>
    <message>
        <source>%1 and %2 make a cross</source>
        <translation>%1 en %2 een kruis vormen</translation>
    </message>
    <message>
        <source>In every scene tried where %1, it says %2.</source>
        <translation>Telkens als %1, zegt je code %2, en dat klopt niet.</translation>
    </message>
    <message>
        <source>Of %1 scenes, missed hits: %2; false hits: %3.</source>
        <translation>Ik heb %1 situaties getest. Je code miste %2 keer een botsing en gaf %3 keer vals alarm.</translation>
    </message>
    <message>
        <source>Co&amp;rrect the reading…</source>
        <translation>Klopt d&amp;it niet? Aanpassen…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>&amp;Solution…</source>
        <translation>O&amp;plossing…</translation>
    </message>
    <message>
        <source>Open in &amp;Explore</source>
        <translation>Openen in Ont&amp;dekken</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Controleren</translation>
    </message>
    <message>
        <source>Tabs and spaces are mixed. Use spaces only</source>
        <translation>Tabs en spaties door elkaar. Alleen spaties gebruiken</translation>
    </message>
    <message>
        <source>Paste or type your code here.</source>
        <translation>Plak of typ hier je code.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Bezig…</translation>
    </message>
    <message>
        <source>Is your collision code right?</source>
        <translation>Klopt je botstest?</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Hint %1: %2</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>Juiste antwoord</translation>
    </message>
    <message>
        <source>Your code says</source>
        <translation>Je code zegt</translation>
    </message>
    <message>
        <source>touching</source>
        <translation>raken elkaar</translation>
    </message>
    <message>
        <source>They only touch: either answer will do.</source>
        <translation>Ze raken precies: beide antwoorden zijn goed.</translation>
    </message>
    <message>
        <source>Here your code is right.</source>
        <translation>Hier klopt je code.</translation>
    </message>
    <message>
        <source>Here your code is wrong.</source>
        <translation>Hier klopt je code niet.</translation>
    </message>
    <message>
        <source>The program that runs the code did not start or did not answer.</source>
        <translation>Ik kon je code niet uitvoeren: mijn hulpprogramma startte niet of gaf geen antwoord.</translation>
    </message>
    <message>
        <source>%1 must take two values, one for each shape.</source>
        <translation>%1 moet twee waarden meekrijgen, één voor elke vorm.</translation>
    </message>
    <message>
        <source>There is no code here yet.</source>
        <translation>Hier staat nog geen code.</translation>
    </message>
    <message>
        <source>Faulty examples</source>
        <translation>Code met een fout</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Vervangen</translation>
    </message>
    <message>
        <source>%1 and %2 overlap</source>
        <translation>%1 en %2 overlappen</translation>
    </message>
    <message>
        <source>%1 and %2 are apart</source>
        <translation>%1 en %2 los van elkaar liggen</translation>
    </message>
    <message>
        <source>%2 is straight above %1</source>
        <translation>%2 recht boven %1 ligt</translation>
    </message>
    <message>
        <source>%2 is straight below %1</source>
        <translation>%2 recht onder %1 ligt</translation>
    </message>
    <message>
        <source>%2 is level with %1, on its left</source>
        <translation>%2 op dezelfde hoogte links van %1 ligt</translation>
    </message>
    <message>
        <source>%2 is level with %1, on its right</source>
        <translation>%2 op dezelfde hoogte rechts van %1 ligt</translation>
    </message>
    <message>
        <source>%2 is diagonally above %1, to the left</source>
        <translation>%2 linksboven van %1 ligt</translation>
    </message>
    <message>
        <source>%2 is diagonally above %1, to the right</source>
        <translation>%2 rechtsboven van %1 ligt</translation>
    </message>
    <message>
        <source>%2 is diagonally below %1, to the left</source>
        <translation>%2 linksonder van %1 ligt</translation>
    </message>
    <message>
        <source>%2 is diagonally below %1, to the right</source>
        <translation>%2 rechtsonder van %1 ligt</translation>
    </message>
    <message>
        <source>%2 covers only the top-left corner of %1</source>
        <translation>%2 alleen de linkerbovenhoek van %1 bedekt</translation>
    </message>
    <message>
        <source>%2 covers only the top-right corner of %1</source>
        <translation>%2 alleen de rechterbovenhoek van %1 bedekt</translation>
    </message>
    <message>
        <source>%2 covers only the bottom-left corner of %1</source>
        <translation>%2 alleen de linkeronderhoek van %1 bedekt</translation>
    </message>
    <message>
        <source>%2 covers only the bottom-right corner of %1</source>
        <translation>%2 alleen de rechteronderhoek van %1 bedekt</translation>
    </message>
    <message>
        <source>The lab cannot tell</source>
        <translation>Ik kan dit niet controleren</translation>
    </message>
    <message>
        <source>The code is too slow to be tried in enough scenes.</source>
        <translation>De code is te traag: ik kon niet genoeg situaties testen.</translation>
    </message>
    <message>
        <source>It holds when they are apart, and not when they collide.</source>
        <translation>De voorwaarde is waar als ze los liggen, en onwaar als ze botsen.</translation>
    </message>
    <message>
        <source>Speeds are taken to be 0.</source>
        <translation>Ik neem aan dat de snelheden 0 zijn.</translation>
    </message>
    <message>
        <source>Did you mean this?</source>
        <translation>Is dit de bedoeling?</translation>
    </message>
    <message>
        <source>The position of “%1” is taken to be its top-left corner.</source>
        <translation>Ik neem aan dat de positie van “%1” de linkerbovenhoek is.</translation>
    </message>
    <message>
        <source>The position of “%1” is taken to be its centre.</source>
        <translation>Ik neem aan dat de positie van “%1” het middelpunt is.</translation>
    </message>
    <message>
        <source>%1 is taken to be a radius.</source>
        <translation>Ik neem aan dat %1 een straal is.</translation>
    </message>
    <message>
        <source>%1 is taken to be a diameter.</source>
        <translation>Ik neem aan dat %1 een diameter is.</translation>
    </message>
    <message>
        <source>“%1” is taken to be a point.</source>
        <translation>Ik zie “%1” als een punt.</translation>
    </message>
    <message>
        <source>This condition matches the shapes that your names describe, to within a pixel.</source>
        <translation>Deze voorwaarde klopt tot op een pixel, als de vormen zijn wat de namen in je code zeggen.</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Van links</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>Van rechts</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Van boven</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>Van onderen</translation>
    </message>
    <message>
        <source>The hitbox in this test is not the same as the shapes.</source>
        <translation>Je test gebruikt een hitbox die afwijkt van de vormen.</translation>
    </message>
    <message>
        <source>%1: a hit up to %2 pixels before they touch.</source>
        <translation>%1 meldt je code de botsing tot %2 pixels te vroeg.</translation>
    </message>
    <message>
        <source>%1: no hit until %2 pixels after they touch.</source>
        <translation>%1 meldt je code de botsing %2 pixels te laat.</translation>
    </message>
    <message>
        <source>%1: a hit at any distance.</source>
        <translation>%1 meldt je code op elke afstand een botsing.</translation>
    </message>
    <message>
        <source>The picture shows where.</source>
        <translation>In de tekening zie je waar.</translation>
    </message>
    <message>
        <source>When “%1” comes closer:</source>
        <translation>Als “%1” dichterbij komt:</translation>
    </message>
    <message>
        <source>The lab cannot read this test. That does not mean that it is wrong.</source>
        <translation>Ik kan deze test niet lezen. Dat betekent niet dat hij fout is.</translation>
    </message>
    <message>
        <source>The lab found no collision test that it can read in this code. That does not mean that it is wrong.</source>
        <translation>Ik vind in deze code geen botstest die ik kan lezen. Dat betekent niet dat de code fout is.</translation>
    </message>
    <message>
        <source>The ``` marks were copied along with the code. They are no part of it.</source>
        <translation>De tekens ``` zijn meegekopieerd. Ze horen niet bij de code.</translation>
    </message>
    <message>
        <source>The line numbers were copied along with the code. They are no part of it.</source>
        <translation>De regelnummers zijn meegekopieerd. Ze horen niet bij de code.</translation>
    </message>
    <message>
        <source>This line has no-break spaces, which come from copying. They look like spaces, but Python does not take them.</source>
        <translation>Door het kopiëren staan er harde spaties in deze regel. Ze lijken op spaties, maar Python accepteert ze niet.</translation>
    </message>
    <message>
        <source>This line has an invisible character, which comes from copying.</source>
        <translation>Door het kopiëren staat er een onzichtbaar teken in deze regel.</translation>
    </message>
    <message>
        <source>This line has a dash (–) in place of a minus sign (-).</source>
        <translation>In deze regel staat een gedachtestreepje (–) in plaats van een minteken (-).</translation>
    </message>
    <message>
        <source>Yes, I meant that</source>
        <translation>Ja, zo bedoel ik het</translation>
    </message>
    <message>
        <source>Repair my code</source>
        <translation>Mijn code herstellen</translation>
    </message>
    <message>
        <source>Test %1 of %2, line %3</source>
        <translation>Test %1 van %2, regel %3</translation>
    </message>
    <message>
        <source>The collision tests in this code</source>
        <translation>De botstests in deze code</translation>
    </message>
    <message>
        <source>This hitbox is your choice</source>
        <translation>Deze hitbox is jouw keuze</translation>
    </message>
    <message>
        <source>The shapes</source>
        <translation>De vormen</translation>
    </message>
    <message>
        <source>Here your code says yes.</source>
        <translation>Hier zegt je code ja.</translation>
    </message>
    <message>
        <source>Here your code says no.</source>
        <translation>Hier zegt je code nee.</translation>
    </message>
    <message>
        <source>The code has changed since this check. Press Check again.</source>
        <translation>De code is na deze controle veranderd. Klik opnieuw op Controleren.</translation>
    </message>
    <message>
        <source>From every side</source>
        <translation>Van alle kanten</translation>
    </message>
    <message>
        <source>That is about the condition alone: not about when it is tested, or what happens after a hit.</source>
        <translation>Ik heb alleen naar de voorwaarde gekeken: niet naar wanneer je die test, of wat er na een botsing gebeurt.</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>Start zonder fouten</translation>
    </message>
    <message>
        <source>The test is right</source>
        <translation>De test klopt</translation>
    </message>
    <message>
        <source>Every shape is tested</source>
        <translation>Elke vorm getest</translation>
    </message>
    <message>
        <source>The game reacts</source>
        <translation>Het spel reageert</translation>
    </message>
    <message>
        <source>There is no Python or JavaScript in it.</source>
        <translation>Er zit geen Python of JavaScript in.</translation>
    </message>
    <message>
        <source>This notebook is damaged.</source>
        <translation>Dit notebook is beschadigd.</translation>
    </message>
    <message>
        <source>The game has more files of code than the limit of %1.</source>
        <translation>Ik kan hoogstens %1 codebestanden aan, en dit spel heeft er meer.</translation>
    </message>
    <message>
        <source>The scripts that %1 names were not handed in.</source>
        <translation>De scripts die in %1 staan, zijn niet ingeleverd.</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Leerling</translation>
    </message>
    <message>
        <source>&amp;Open code</source>
        <translation>Code &amp;openen</translation>
    </message>
    <message>
        <source>S&amp;ave code</source>
        <translation>Code ops&amp;laan</translation>
    </message>
    <message>
        <source>A file, a page or a zip…</source>
        <translation>Een bestand, pagina of zip…</translation>
    </message>
    <message>
        <source>A folder with a game…</source>
        <translation>Een map met een spel…</translation>
    </message>
    <message>
        <source>Replace your code?</source>
        <translation>Je code vervangen?</translation>
    </message>
    <message>
        <source>The code that is here now has not been saved in a file.</source>
        <translation>De code die er nu staat, is nog niet in een bestand opgeslagen.</translation>
    </message>
    <message>
        <source>Save it first</source>
        <translation>Eerst opslaan</translation>
    </message>
    <message>
        <source>Save the code</source>
        <translation>De code opslaan</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, regel %2: %3</translation>
    </message>
    <message>
        <source>The sizes in the picture are examples.</source>
        <translation>De maten in de tekening zijn voorbeelden.</translation>
    </message>
    <message>
        <source>This condition can never hold: two of its comparisons rule each other out. Check which way each one points.</source>
        <translation>Deze voorwaarde kan nooit waar zijn: twee vergelijkingen sluiten elkaar uit. Kijk welke kant elk teken op wijst.</translation>
    </message>
    <message>
        <source>That is with y pointing up, as in your names. The picture has y pointing down, like a screen.</source>
        <translation>Hierbij loopt y omhoog, zoals de namen in je code aangeven. In de tekening loopt y omlaag, zoals op een scherm.</translation>
    </message>
    <message>
        <source>This is the work of several learners. Check it with --class.</source>
        <translation>Dit is het werk van meerdere leerlingen. Controleer het met --class.</translation>
    </message>
    <message>
        <source>The lab checked %1. It also found: %2</source>
        <translation>Ik heb %1 gecontroleerd. Ik vond ook: %2</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programma</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Andere programma’s</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Opmerkingen</translation>
    </message>
    <message>
        <source>The zip does not say how it writes accents, so the names in it may be misread. Unpack it, and open the folder.</source>
        <translation>Misschien lees ik de accenten in de namen in deze zip verkeerd. Pak hem uit en open de map.</translation>
    </message>
    <message>
        <source>The lab could not open %1.</source>
        <translation>Ik kon %1 niet openen.</translation>
    </message>
    <message>
        <source>There is no assignment called “%1” in it.</source>
        <translation>Er zit geen opdracht “%1” in.</translation>
    </message>
    <message>
        <source>Nothing was handed in for “%1”.</source>
        <translation>Voor “%1” is niets ingeleverd.</translation>
    </message>
    <message>
        <source>The page %1 has no code of its own.</source>
        <translation>De pagina %1 heeft zelf geen code.</translation>
    </message>
    <message>
        <source>The lab cannot open %1. Unpack it first, or ask for a zip.</source>
        <translation>Ik kan %1 niet openen. Pak het eerst uit, of vraag om een zip.</translation>
    </message>
    <message>
        <source>There is no code in it, only a link: %1</source>
        <translation>Er zit geen code in, alleen een link: %1</translation>
    </message>
    <message>
        <source>Download what the class handed in, from Google Classroom, Teams, Moodle or Canvas.</source>
        <translation>Download wat de klas heeft ingeleverd, uit Google Classroom, Teams, Moodle of Canvas.</translation>
    </message>
    <message>
        <source>%1 is not saved as UTF-8, so the lab cannot read some of its letters. It checks the code, but will not write over that file.</source>
        <translation>%1 is niet opgeslagen als UTF-8, dus sommige letters kan ik niet lezen. Ik controleer de code wel, maar overschrijf het bestand niet.</translation>
    </message>
    <message>
        <source>Save the game in a new folder</source>
        <translation>Het spel opslaan in een nieuwe map</translation>
    </message>
    <message>
        <source>This would replace nearly all the code in the file.</source>
        <translation>Hiermee vervang je bijna alle code in het bestand.</translation>
    </message>
    <message>
        <source>Not all of its pictures and other files came along. Copy those there yourself.</source>
        <translation>Niet alle plaatjes en andere bestanden zijn meegekomen. Kopieer die er zelf naartoe.</translation>
    </message>
    <message>
        <source>The code was not saved. It is still open, so you can save it somewhere else.</source>
        <translation>De code is niet opgeslagen. Hij staat nog open, dus je kunt hem ergens anders opslaan.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and here too.</source>
        <translation>%1 is gewijzigd in een ander programma, en hier ook.</translation>
    </message>
    <message>
        <source>Which version do you want to go on with?</source>
        <translation>Met welke versie wil je verder?</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Bestand laden</translation>
    </message>
    <message>
        <source>Keep my changes</source>
        <translation>Mijn wijzigingen houden</translation>
    </message>
    <message>
        <source>%1 was changed by another program. This is the new version.</source>
        <translation>%1 is gewijzigd in een ander programma. Dit is de nieuwe versie.</translation>
    </message>
    <message>
        <source>● not saved</source>
        <translation>● niet opgeslagen</translation>
    </message>
    <message>
        <source>Save code as…</source>
        <translation>Code opslaan als…</translation>
    </message>
    <message>
        <source>An empty page</source>
        <translation>Een lege pagina</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Nieuwe code</translation>
    </message>
    <message>
        <source>There are several programs in %1. Which one do you mean?</source>
        <translation>Er zitten meerdere programma’s in %1. Welk bedoel je?</translation>
    </message>
    <message>
        <source>Choose a program</source>
        <translation>Kies een programma</translation>
    </message>
    <message>
        <source>Check all, as a class</source>
        <translation>Alles controleren, als klas</translation>
    </message>
    <message>
        <source>This copy of Hitbox Lab cannot run code, because its program hitbox-engine is missing. Install the lab again, with all of its files.</source>
        <translation>Deze kopie van Hitbox Lab kan geen code uitvoeren, want het programma hitbox-engine ontbreekt. Installeer het lab opnieuw, met alle bestanden.</translation>
    </message>
    <message>
        <source>The game has no line %1 in %2.</source>
        <translation>Het spel heeft geen regel %1 in %2.</translation>
    </message>
    <message>
        <source>No game at hand? Find the fault in one of these</source>
        <translation>Geen spel bij de hand? Zoek de fout in een voorbeeld</translation>
    </message>
    <message>
        <source>Open or drop your game, and play it here. Pause it, drag its things, and watch your own collision test answer. You can also paste just one function, and press Check.</source>
        <translation>Open je spel of sleep het hierheen, en speel het. Zet het op pauze, versleep iets en kijk wat je eigen botstest zegt. Je kunt ook alleen een functie plakken en op Controleren klikken.</translation>
    </message>
    <message>
        <source>here the answer changes</source>
        <translation>hier verandert het antwoord</translation>
    </message>
    <message>
        <source>This piece of code does not say how large the shapes are. Open the whole game, and the lab can compare the test with what is drawn.</source>
        <translation>In dit stuk code staat niet hoe groot de vormen zijn. Open het hele spel, dan kan ik de test vergelijken met wat er getekend wordt.</translation>
    </message>
</context>
<context>
    <name>Circles</name>
    <message>
        <source>The root of that is the distance</source>
        <translation>De wortel daarvan is de afstand</translation>
    </message>
    <message>
        <source>Is the distance less than or equal to the sum of the radii?</source>
        <translation>Is de afstand kleiner dan of gelijk aan de som van de stralen?</translation>
    </message>
    <message>
        <source>Is the distance less than the sum of the radii?</source>
        <translation>Is de afstand kleiner dan de som van de stralen?</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>afstand</translation>
    </message>
    <message>
        <source>sum of the radii</source>
        <translation>som van de stralen</translation>
    </message>
    <message>
        <source>Square that sum too: then no root is needed</source>
        <translation>Kwadrateer ook de som: geen wortel nodig</translation>
    </message>
    <message>
        <source>Is the squared distance less than or equal to the squared sum?</source>
        <translation>Is het kwadraat van de afstand kleiner dan of gelijk aan dat van de som?</translation>
    </message>
    <message>
        <source>Is the squared distance less than the squared sum?</source>
        <translation>Is het kwadraat van de afstand kleiner dan dat van de som?</translation>
    </message>
    <message>
        <source>Pythagoras: add up their squares</source>
        <translation>Pythagoras: tel de kwadraten op</translation>
    </message>
    <message>
        <source>The sum of the radii</source>
        <translation>De som van de stralen</translation>
    </message>
    <message>
        <source>The difference in x</source>
        <translation>Het verschil in x</translation>
    </message>
    <message>
        <source>The difference in y</source>
        <translation>Het verschil in y</translation>
    </message>
    <message>
        <source>The distance, by the Pythagorean theorem</source>
        <translation>De afstand, met de stelling van Pythagoras</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Mark</source>
        <translation>Nakijken</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>function</source>
        <translation>functie</translation>
    </message>
    <message>
        <source>return</source>
        <translation>geef terug</translation>
    </message>
    <message>
        <source>and</source>
        <translation>en</translation>
    </message>
    <message>
        <source>or</source>
        <translation>of</translation>
    </message>
    <message>
        <source>not</source>
        <translation>niet</translation>
    </message>
    <message>
        <source>true</source>
        <translation>waar</translation>
    </message>
    <message>
        <source>false</source>
        <translation>onwaar</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
    <message>
        <source>%1 comes with p5.js. In plain JavaScript, write Math.%1.</source>
        <translation>%1 hoort bij p5.js. In gewoon JavaScript schrijf je Math.%1.</translation>
    </message>
    <message>
        <source>A circle&apos;s x and y are its centre.</source>
        <translation>De xpos en ypos van een cirkel zijn het middelpunt.</translation>
    </message>
    <message>
        <source>A rectangle&apos;s x and y are its top-left corner.</source>
        <translation>De xpos en ypos van een rechthoek zijn de linkerbovenhoek.</translation>
    </message>
    <message>
        <source>Touching counts as a collision.</source>
        <translation>Precies raken telt mee als botsing.</translation>
    </message>
    <message>
        <source>Touching does not count as a collision.</source>
        <translation>Precies raken telt niet mee als botsing.</translation>
    </message>
    <message>
        <source>Gives the shortest move [x, y] after which the shapes just touch.</source>
        <translation>Geeft de kortste verplaatsing [x, y] waarna de vormen elkaar precies raken.</translation>
    </message>
    <message>
        <source>Here a rectangle&apos;s position is its centre.</source>
        <translation>De positie van een rechthoek is hier het middelpunt.</translation>
    </message>
    <message>
        <source>if</source>
        <translation>als</translation>
    </message>
    <message>
        <source>px and py are the point. For the mouse, pass mouseX, mouseY (p5.js)</source>
        <translation>px en py zijn het punt. Geef voor de muis mouseX, mouseY mee (p5.js)</translation>
    </message>
    <message>
        <source>or pyxel.mouse_x, pyxel.mouse_y (Pyxel).</source>
        <translation>of pyxel.mouse_x, pyxel.mouse_y (Pyxel).</translation>
    </message>
    <message>
        <source>for each</source>
        <translation>voor elke</translation>
    </message>
    <message>
        <source>in</source>
        <translation>in</translation>
    </message>
    <message>
        <source>Give corners in order, as [[x, y], [x, y], …]. The shape must have no dent.</source>
        <translation>Geef de hoeken op volgorde, als [[x, y], [x, y], …]. De vorm mag geen deuk hebben.</translation>
    </message>
    <message>
        <source>A segment runs from its start to its end, which must differ.</source>
        <translation>Het beginpunt en het eindpunt van een lijnstuk moeten verschillen.</translation>
    </message>
    <message>
        <source>Both sides are squared and multiplied out, so that nothing is rounded.</source>
        <translation>Beide kanten staan in het kwadraat en er wordt niet gedeeld, zodat er niets wordt afgerond.</translation>
    </message>
    <message>
        <source>A segment has two corners, and a point has one.</source>
        <translation>Een lijnstuk heeft twee hoeken, en een punt heeft er één.</translation>
    </message>
    <message>
        <source>“%1” is the width (along x), and “%2” is the height (along y).</source>
        <translation>“%1” is de maat langs x, en “%2” de maat langs y.</translation>
    </message>
</context>
<context>
    <name>CodeBar</name>
    <message>
        <source>The function is copied. Paste it into your program.</source>
        <translation>De functie is gekopieerd. Plak die in je programma.</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>Programmeertaal</translation>
    </message>
    <message>
        <source>&amp;Copy the function</source>
        <translation>Functie &amp;kopiëren</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The language. By default, the system&apos;s.</source>
        <translation>De taal. Standaard die van het systeem.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Toont deze hulp.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>De optie “%1” bestaat niet.</translation>
    </message>
    <message>
        <source>An option lacks its value, or has one that it does not take.</source>
        <translation>Bij een optie ontbreekt de waarde, of staat een waarde die er niet bij hoort.</translation>
    </message>
    <message>
        <source>The language must be en, nl or pt, not “%1”.</source>
        <translation>De taal moet en, nl of pt zijn, niet “%1”.</translation>
    </message>
    <message>
        <source>Usage: hitbox-lab %1</source>
        <translation>Gebruik: hitbox-lab %1</translation>
    </message>
    <message>
        <source>Name a scene file.</source>
        <translation>Geef een bestand met een situatie op.</translation>
    </message>
    <message>
        <source>explain FILE... [options]</source>
        <translation>explain BESTAND... [opties]</translation>
    </message>
    <message>
        <source>Prints why the first two shapes of each scene do or do not collide.</source>
        <translation>Toont waarom de eerste twee vormen van elke situatie wel of niet botsen.</translation>
    </message>
    <message>
        <source>Print one JSON object per file.</source>
        <translation>Toont één JSON-object per bestand.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAAM</translation>
    </message>
    <message>
        <source>How to explain it: %1.</source>
        <translation>De manier van uitleggen: %1.</translation>
    </message>
    <message>
        <source>There is no topic “%1”. Choose from: %2.</source>
        <translation>Het onderwerp “%1” bestaat niet. Kies uit: %2.</translation>
    </message>
    <message>
        <source>It takes two shapes to explain a collision, and this scene has %1.</source>
        <translation>Voor een botsing zijn twee vormen nodig, en deze situatie heeft er %1.</translation>
    </message>
    <message>
        <source>The topic “%1” does not fit these shapes. Choose from: %2.</source>
        <translation>Het onderwerp “%1” past niet bij deze vormen. Kies uit: %2.</translation>
    </message>
    <message>
        <source>[FILE] [options]</source>
        <translation>[BESTAND] [opties]</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Toont de versie.</translation>
    </message>
    <message>
        <source>Name only one file.</source>
        <translation>Geef maar één bestand op.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Er is geen scherm om het venster op te openen.</translation>
    </message>
    <message>
        <source>export FILE --to OUT [options]</source>
        <translation>export BESTAND --to UIT [opties]</translation>
    </message>
    <message>
        <source>Writes a scene as a picture with its explanation, or as a program.</source>
        <translation>Slaat een situatie op als afbeelding met uitleg, of als programma.</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>UIT</translation>
    </message>
    <message>
        <source>Leave the answers out of the picture.</source>
        <translation>Laat de antwoorden weg uit de afbeelding.</translation>
    </message>
    <message>
        <source>Give --to a file that ends in .png, .svg, .pdf, .js or .py.</source>
        <translation>Geef bij --to een bestand op dat eindigt op .png, .svg, .pdf, .js of .py.</translation>
    </message>
    <message>
        <source>The export would replace the scene itself.</source>
        <translation>De export zou het bestand van de situatie zelf overschrijven.</translation>
    </message>
    <message>
        <source>The first hit is in frame %1.</source>
        <translation>De eerste botsing is in frame %1.</translation>
    </message>
    <message>
        <source>There is no hit up to frame %1.</source>
        <translation>Tot en met frame %1 is er geen botsing.</translation>
    </message>
    <message>
        <source>Between frames %1 and %2 the player passed through a shape.</source>
        <translation>Tussen frame %1 en %2 ging de speler door een vorm heen.</translation>
    </message>
    <message>
        <source>run FILE... --frames N [options]</source>
        <translation>run BESTAND... --frames N [opties]</translation>
    </message>
    <message>
        <source>Plays each scene and reports the first hit on the player, which is the first shape.</source>
        <translation>Speelt elke situatie af en meldt de eerste botsing van de speler: de eerste vorm.</translation>
    </message>
    <message>
        <source>The last frame to play. The scene as stored is frame 0.</source>
        <translation>Het laatste frame. De opgeslagen situatie is frame 0.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 moet een van deze zijn: %2.</translation>
    </message>
    <message>
        <source>check PATH... [options]</source>
        <translation>check PAD... [opties]</translation>
    </message>
    <message>
        <source>Checks learners&apos; collision code, in .py and .js files or in folders of them. What is not given is worked out from the code.</source>
        <translation>Controleert de botstests van leerlingen, in .py- en .js-bestanden of in mappen. Wat je niet opgeeft, wordt uit de code afgeleid.</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>SOORT</translation>
    </message>
    <message>
        <source>FORM</source>
        <translation>VORM</translation>
    </message>
    <message>
        <source>The function to check.</source>
        <translation>De functie die je wilt controleren.</translation>
    </message>
    <message>
        <source>Also write a table for a spreadsheet.</source>
        <translation>Schrijft ook een tabel voor een spreadsheet.</translation>
    </message>
    <message>
        <source>Name a file or a folder.</source>
        <translation>Geef een bestand of een map op.</translation>
    </message>
    <message>
        <source>Opens the lab, with the scene, lesson or result in FILE if one is named. These work without a window:</source>
        <translation>Opent het programma, met de situatie, de les of het resultaat uit BESTAND als je dat opgeeft. Deze opdrachten werken zonder venster:</translation>
    </message>
    <message>
        <source>--pair must be circles or rectangles.</source>
        <translation>--pair moet circles of rectangles zijn.</translation>
    </message>
    <message>
        <source>Give --to, and --key if you use it, a file that ends in .pdf.</source>
        <translation>Geef bij --to, en bij --key als je die gebruikt, een bestand dat eindigt op .pdf.</translation>
    </message>
    <message>
        <source>The key would replace the worksheet. Give it another name.</source>
        <translation>Het antwoordblad zou het werkblad overschrijven. Geef het een andere naam.</translation>
    </message>
    <message>
        <source>worksheet --to OUT.pdf [options] [SCENE...]</source>
        <translation>worksheet --to UIT.pdf [opties] [SITUATIE...]</translation>
    </message>
    <message>
        <source>Writes A4 pages with a question about each scene, or with new questions.</source>
        <translation>Maakt A4-pagina&apos;s met een opgave over elke situatie, of met nieuwe opgaven.</translation>
    </message>
    <message>
        <source>The PDF file with the questions.</source>
        <translation>Het PDF-bestand met de opgaven.</translation>
    </message>
    <message>
        <source>The PDF file with the worked answers.</source>
        <translation>Het PDF-bestand met de uitwerkingen.</translation>
    </message>
    <message>
        <source>How many new questions. By default 10, or none after scenes.</source>
        <translation>Het aantal nieuwe opgaven. Standaard 10, of 0 als je situaties opgeeft.</translation>
    </message>
    <message>
        <source>The same seed gives the same questions. By default 1.</source>
        <translation>Hetzelfde startgetal geeft dezelfde opgaven. Standaard 1.</translation>
    </message>
    <message>
        <source>Only circles, or only rectangles.</source>
        <translation>Alleen cirkels (circles) of alleen rechthoeken (rectangles).</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CODE</translation>
    </message>
    <message>
        <source>The questions of this class code.</source>
        <translation>De opgaven van deze klascode.</translation>
    </message>
    <message>
        <source>A class code already says what --count, --seed, --pair and --touching do.</source>
        <translation>Een klascode legt --count, --seed, --pair en --touching al vast.</translation>
    </message>
    <message>
        <source>Each PATH is one learner&apos;s whole game, which is also played.</source>
        <translation>Elk PAD is het hele spel van één leerling. Het wordt ook gespeeld.</translation>
    </message>
    <message>
        <source>Each PATH is a folder or a zip with the games of a whole class.</source>
        <translation>Elk PAD is een map of zip met de spellen van een hele klas.</translation>
    </message>
    <message>
        <source>Also look for a small change that makes the code right.</source>
        <translation>Zoekt ook een kleine wijziging waarmee de code klopt.</translation>
    </message>
    <message>
        <source>The lab took the assignment “%1”. With --folder you can choose from: %2</source>
        <translation>Ik heb de opdracht “%1” genomen. Met --folder kies je uit: %2</translation>
    </message>
    <message>
        <source>With --class: the assignment to check, where learners have a folder for each.</source>
        <translation>Bij --class: de opdracht die wordt gecontroleerd, als leerlingen voor elke opdracht een map hebben.</translation>
    </message>
    <message>
        <source>The rule for the class: counts, does-not-count or either. By default either.</source>
        <translation>De afspraak voor de klas: counts, does-not-count of either. Standaard either.</translation>
    </message>
    <message>
        <source>--test needs a file and a line, as in game.py:31.</source>
        <translation>Bij --test horen een bestand en een regel, zoals spel.py:31.</translation>
    </message>
    <message>
        <source>FILE:LINE</source>
        <translation>BESTAND:REGEL</translation>
    </message>
    <message>
        <source>The test on this line of a game is meant to find collisions.</source>
        <translation>De test op deze regel van een spel hoort botsingen te vinden.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>MAP</translation>
    </message>
    <message>
        <source>Also write a picture of each game, with what was found.</source>
        <translation>Maakt ook een afbeelding van elk spel, met wat er is gevonden.</translation>
    </message>
    <message>
        <source>Mark by the criteria of dodge, of rectangles, or of an assignment&apos;s file.</source>
        <translation>Kijk na met de criteria van dodge, van rectangles of uit het bestand van een opdracht.</translation>
    </message>
    <message>
        <source>Also write a sheet to hand back to each learner, as a PDF.</source>
        <translation>Schrijf ook voor elke leerling een feedbackblad, als PDF.</translation>
    </message>
    <message>
        <source>--assignment must be dodge, rectangles or the file of an assignment. %1</source>
        <translation>--assignment moet dodge, rectangles of het bestand van een opdracht zijn. %1</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .js or .py.</source>
        <translation>Het bestand om te schrijven: .png, .svg, .pdf, .js of .py.</translation>
    </message>
    <message>
        <source>For a program: p5, pyxel or pygame. Without it, .py is for Pyxel.</source>
        <translation>Voor een programma: p5, pyxel of pygame. Zonder deze optie is .py voor Pyxel.</translation>
    </message>
    <message>
        <source>With --library, give --to a .js file for p5, and a .py file for pyxel or pygame.</source>
        <translation>Geef met --library bij --to een .js-bestand voor p5, en een .py-bestand voor pyxel of pygame.</translation>
    </message>
</context>
<context>
    <name>Corners</name>
    <message>
        <source>A shape with a picture cannot be turned.</source>
        <translation>Een vorm met een afbeelding kan niet draaien.</translation>
    </message>
    <message>
        <source>A polygon needs at least three corners that are not on one line.</source>
        <translation>Een veelhoek heeft minstens drie hoeken nodig die niet op één lijn liggen.</translation>
    </message>
    <message>
        <source>The polygon has a dent at corner %1. Split it into polygons without a dent.</source>
        <translation>De veelhoek heeft een deuk bij hoek %1. Splits hem in veelhoeken zonder deuk.</translation>
    </message>
    <message>
        <source>The edges of the polygon cross after corner %1. Give the corners in order, going round, or split it.</source>
        <translation>De randen van de veelhoek kruisen elkaar na hoek %1. Geef de hoeken op volgorde langs de rand, of splits hem.</translation>
    </message>
    <message>
        <source>A polygon has at most %1 corners.</source>
        <translation>Een veelhoek heeft hoogstens %1 hoeken.</translation>
    </message>
    <message>
        <source>The two ends of a segment must differ. For one place, use a point.</source>
        <translation>De twee uiteinden van een lijnstuk moeten verschillen. Gebruik voor één plek een punt.</translation>
    </message>
    <message>
        <source>Only a rectangle or a polygon can be turned.</source>
        <translation>Alleen een rechthoek of een veelhoek kan draaien.</translation>
    </message>
    <message>
        <source>It is too thin for that angle: its corners are rounded to whole numbers.</source>
        <translation>De vorm is te dun voor die draaiing: zijn hoeken worden afgerond op hele getallen.</translation>
    </message>
    <message>
        <source>At that angle a corner would lie beyond %1.</source>
        <translation>Bij die draaiing zou een hoek voorbij %1 liggen.</translation>
    </message>
    <message>
        <source>There is no room for a corner on that edge. Make the polygon larger.</source>
        <translation>Op die rand is geen plek voor een hoek. Maak de veelhoek groter.</translation>
    </message>
    <message>
        <source>%1: corners %2.</source>
        <translation>%1: hoeken %2.</translation>
    </message>
    <message>
        <source>The shapes themselves</source>
        <translation>De echte vormen</translation>
    </message>
    <message>
        <source>The upright box sees a hit that is not there.</source>
        <translation>Het niet-gedraaide kader meldt een botsing die er niet is.</translation>
    </message>
    <message>
        <source>The upright box</source>
        <translation>Het niet-gedraaide kader</translation>
    </message>
    <message>
        <source>Corn&amp;ers</source>
        <translation>Ho&amp;eken</translation>
    </message>
    <message>
        <source>&amp;Next corner</source>
        <translation>&amp;Volgende hoek</translation>
    </message>
    <message>
        <source>&amp;Add a corner</source>
        <translation>Hoek &amp;toevoegen</translation>
    </message>
    <message>
        <source>&amp;Remove the corner</source>
        <translation>Hoek &amp;weghalen</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>draaiing</translation>
    </message>
    <message>
        <source>corner %1</source>
        <translation>hoek %1</translation>
    </message>
    <message>
        <source>end %1</source>
        <translation>uiteinde %1</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>touching counts</source>
        <translation>precies raken telt mee</translation>
    </message>
    <message>
        <source>touching does not count</source>
        <translation>precies raken telt niet mee</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Geen keuze</translation>
    </message>
    <message>
        <source>NOT apart</source>
        <translation>NIET GEEN botsing</translation>
    </message>
    <message>
        <source>The four questions</source>
        <translation>De vier vragen</translation>
    </message>
    <message>
        <source>&amp;My course…</source>
        <translation>&amp;Mijn lesmethode…</translation>
    </message>
    <message>
        <source>What do you make your games with?</source>
        <translation>Waarmee maak jij je spellen?</translation>
    </message>
    <message>
        <source>I don&apos;t know yet</source>
        <translation>Weet ik nog niet</translation>
    </message>
    <message>
        <source>My course</source>
        <translation>Mijn lesmethode</translation>
    </message>
    <message>
        <source>As in my language</source>
        <translation>Zoals in mijn taal</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotheek</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>Precies raken</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Wisselt</translation>
    </message>
    <message>
        <source>Always counts</source>
        <translation>Telt altijd mee</translation>
    </message>
    <message>
        <source>Never counts</source>
        <translation>Telt nooit mee</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Straal</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Afmetingen</translation>
    </message>
    <message>
        <source>The lab writes its code the way your course does. A class code from your teacher sets all this for you.</source>
        <translation>Het lab schrijft zijn code zoals jouw lesmethode dat doet. Een klascode van je docent stelt dit allemaal voor je in.</translation>
    </message>
</context>
<context>
    <name>Criteria</name>
    <message>
        <source>The game does not stop</source>
        <translation>Het spel stopt niet</translation>
    </message>
    <message>
        <source>The game goes on after a hit</source>
        <translation>Het spel gaat door na een botsing</translation>
    </message>
    <message>
        <source>The lab put %1 on %2, and everything kept moving.</source>
        <translation>Ik heb %1 op %2 gezet, en alles bleef bewegen.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The game starts without an error.</source>
        <translation>Het spel start zonder foutmelding.</translation>
    </message>
    <message>
        <source>Mend this line first, and run the game again.</source>
        <translation>Verbeter eerst deze regel en voer het spel opnieuw uit.</translation>
    </message>
    <message>
        <source>Player in the middle</source>
        <translation>Speler in het midden</translation>
    </message>
    <message>
        <source>The player begins in the middle.</source>
        <translation>De speler begint in het midden.</translation>
    </message>
    <message>
        <source>Start the player at half the width and half the height of the screen.</source>
        <translation>Laat de speler beginnen op de halve breedte en de halve hoogte van het scherm.</translation>
    </message>
    <message>
        <source>Two things move</source>
        <translation>Twee dingen bewegen</translation>
    </message>
    <message>
        <source>At least two things move.</source>
        <translation>Minstens twee dingen bewegen.</translation>
    </message>
    <message>
        <source>Give each a speed, and add that to its x and y in every frame.</source>
        <translation>Geef ze elk een snelheid, en tel die in elk frame op bij hun x en y.</translation>
    </message>
    <message>
        <source>Hits when they touch</source>
        <translation>Botst op tijd</translation>
    </message>
    <message>
        <source>A hit comes when they touch, and only then.</source>
        <translation>Er is een botsing als ze elkaar raken, en alleen dan.</translation>
    </message>
    <message>
        <source>Open your game in Check code, pause it, and drag the two together while you watch your test.</source>
        <translation>Open je spel bij Code controleren, pauzeer het, en sleep de twee naar elkaar toe terwijl je op je test let.</translation>
    </message>
    <message>
        <source>Every one counts</source>
        <translation>Test ze allemaal</translation>
    </message>
    <message>
        <source>Every ball or block is tested.</source>
        <translation>Elke bal en elk blok wordt getest.</translation>
    </message>
    <message>
        <source>Make the test inside the loop, so that each one gets its turn.</source>
        <translation>Zet de test in de lus, zodat ze allemaal aan de beurt komen.</translation>
    </message>
    <message>
        <source>Game reacts</source>
        <translation>Spel reageert</translation>
    </message>
    <message>
        <source>Something happens on a hit.</source>
        <translation>Er gebeurt iets bij een botsing.</translation>
    </message>
    <message>
        <source>Use the answer of your test in an if.</source>
        <translation>Gebruik het antwoord van je test in een if.</translation>
    </message>
    <message>
        <source>Game stops</source>
        <translation>Spel stopt</translation>
    </message>
    <message>
        <source>The game stops on a hit.</source>
        <translation>Het spel stopt bij een botsing.</translation>
    </message>
    <message>
        <source>On a hit, stop the game: with noLoop() in p5.js, or with a variable that your update looks at first.</source>
        <translation>Stop het spel bij een botsing: met noLoop() in p5.js, of met een variabele waar je update eerst naar kijkt.</translation>
    </message>
    <message>
        <source>The player starts elsewhere</source>
        <translation>De speler begint ergens anders</translation>
    </message>
    <message>
        <source>The player does not start in the middle</source>
        <translation>De speler begint niet in het midden</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>This file exists already.</source>
        <translation>Dit bestand bestaat al.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Vervangen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Rename the shape</source>
        <translation>Naam van de vorm wijzigen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Typ een naam.</translation>
    </message>
    <message>
        <source>Title and size</source>
        <translation>Titel en afmetingen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Width of the world</source>
        <translation>Breedte van de wereld</translation>
    </message>
    <message>
        <source>Height of the world</source>
        <translation>Hoogte van de wereld</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Niet opslaan</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Terughalen</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Weggooien</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Later vragen</translation>
    </message>
    <message>
        <source>Save under another name</source>
        <translation>Opslaan onder een andere naam</translation>
    </message>
    <message>
        <source>Gravity on the first shape</source>
        <translation>Zwaartekracht op de eerste vorm</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Steps</source>
        <translation>Stappen</translation>
    </message>
    <message>
        <source>Save and try it…</source>
        <translation>Opslaan en proberen…</translation>
    </message>
    <message>
        <source>Give the lesson a title.</source>
        <translation>Geef de les een titel.</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Les opslaan</translation>
    </message>
    <message>
        <source>Save the changes to your lesson?</source>
        <translation>De wijzigingen in je les opslaan?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Remove this step?</source>
        <translation>Deze stap verwijderen?</translation>
    </message>
    <message>
        <source>Only read</source>
        <translation>Alleen tekst, geen opdracht</translation>
    </message>
    <message>
        <source>Guess, and then reveal the rows</source>
        <translation>Voorspellen en dan de antwoorden tonen</translation>
    </message>
    <message>
        <source>Put the shapes apart</source>
        <translation>De vormen uit elkaar zetten</translation>
    </message>
    <message>
        <source>Make them just touch</source>
        <translation>Ze elkaar precies laten raken</translation>
    </message>
    <message>
        <source>Make them overlap</source>
        <translation>Ze laten overlappen</translation>
    </message>
    <message>
        <source>Answer a question: YES is right</source>
        <translation>Een vraag beantwoorden: JA is goed</translation>
    </message>
    <message>
        <source>Answer a question: NO is right</source>
        <translation>Een vraag beantwoorden: NEE is goed</translation>
    </message>
    <message>
        <source>Hide the answers</source>
        <translation>Antwoorden verbergen</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Paneel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Doel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>When done</source>
        <translation>Als het lukt</translation>
    </message>
    <message>
        <source>Choose a scene</source>
        <translation>Kies een situatie</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Uit een bestand…</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Een getal typen</translation>
    </message>
    <message>
        <source>Pick one of some choices</source>
        <translation>Kiezen uit een paar antwoorden</translation>
    </message>
    <message>
        <source>Write a line of code</source>
        <translation>Een regel code schrijven</translation>
    </message>
    <message>
        <source>Moving scene: steer for a while</source>
        <translation>Bewegend: een tijdje sturen</translation>
    </message>
    <message>
        <source>Moving scene: play until a hit</source>
        <translation>Bewegend: spelen tot een botsing</translation>
    </message>
    <message>
        <source>Moving scene: last three seconds without a hit</source>
        <translation>Bewegend: drie seconden zonder botsing</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Eén per regel</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Keuzes</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Goede antwoord</translation>
    </message>
    <message>
        <source>A right line</source>
        <translation>Een goede regel</translation>
    </message>
    <message>
        <source>The number of the right choice, from 1</source>
        <translation>Het nummer van de goede keuze, vanaf 1</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The smaller overlap, in x or in y</source>
        <translation>De kleinste overlap, in x of in y</translation>
    </message>
    <message>
        <source>Touching counts. Collision?</source>
        <translation>Precies raken telt mee. Botsing?</translation>
    </message>
    <message>
        <source>It does not count. Collision?</source>
        <translation>Precies raken telt niet mee. Botsing?</translation>
    </message>
    <message>
        <source>These engines always count touching. Do they see a collision?</source>
        <translation>In deze engines telt precies raken altijd mee. Zien ze een botsing?</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>Only question %1 is NO</source>
        <translation>Alleen vraag %1 is NEE</translation>
    </message>
    <message>
        <source>The 3-4-5 triangle</source>
        <translation>De 3-4-5-driehoek</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>Net mis</translation>
    </message>
    <message>
        <source>Same centre</source>
        <translation>Zelfde middelpunt</translation>
    </message>
    <message>
        <source>All four are YES</source>
        <translation>Alle vier JA</translation>
    </message>
    <message>
        <source>Edges touch</source>
        <translation>Randen raken elkaar</translation>
    </message>
    <message>
        <source>Corners touch</source>
        <translation>Hoeken raken elkaar</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kruis</translation>
    </message>
    <message>
        <source>One inside the other</source>
        <translation>De een in de ander</translation>
    </message>
    <message>
        <source>Against an edge</source>
        <translation>Tegen een rand</translation>
    </message>
    <message>
        <source>A miss at the corner</source>
        <translation>Net langs de hoek</translation>
    </message>
    <message>
        <source>Centre inside</source>
        <translation>Middelpunt binnenin</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>muis</translation>
    </message>
    <message>
        <source>Against the rim</source>
        <translation>Precies op de rand</translation>
    </message>
    <message>
        <source>A miss beside the rim</source>
        <translation>Net naast de rand</translation>
    </message>
    <message>
        <source>On the button</source>
        <translation>Op de knop</translation>
    </message>
    <message>
        <source>Against the button&apos;s edge</source>
        <translation>Op de rand van de knop</translation>
    </message>
    <message>
        <source>The box hits, the shape misses</source>
        <translation>Het kader botst, de vorm niet</translation>
    </message>
    <message>
        <source>Two polygons</source>
        <translation>Twee veelhoeken</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>There is one mistake in this function. Find it.</source>
        <translation>In deze functie zit één fout. Kun jij die vinden?</translation>
    </message>
    <message>
        <source>Circles %1</source>
        <translation>Cirkels %1</translation>
    </message>
    <message>
        <source>Rectangles %1</source>
        <translation>Rechthoeken %1</translation>
    </message>
    <message>
        <source>This game has one fault. Steer with the arrow keys.</source>
        <translation>In dit spel zit één fout. Stuur met de pijltjestoetsen.</translation>
    </message>
    <message>
        <source>Rocks that hit too soon</source>
        <translation>Rotsen die je te vroeg raken</translation>
    </message>
    <message>
        <source>Harmless ghosts</source>
        <translation>Ongevaarlijke spoken</translation>
    </message>
    <message>
        <source>A rocket with a hole in it</source>
        <translation>Een raket met een gat erin</translation>
    </message>
    <message>
        <source>An apple that is never caught</source>
        <translation>Een appel die je nooit vangt</translation>
    </message>
    <message>
        <source>Vanishing coins</source>
        <translation>Munten die verdwijnen</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporteren</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Afbeelding kopiëren</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into your document.</source>
        <translation>De afbeelding is gekopieerd. Plak die in je document.</translation>
    </message>
    <message>
        <source>Export the scene</source>
        <translation>Situatie exporteren</translation>
    </message>
    <message>
        <source>The scene was not exported.</source>
        <translation>De situatie is niet geëxporteerd.</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-afbeelding</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-tekening</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>PDF-pagina</translation>
    </message>
    <message>
        <source>p5.js sketch</source>
        <translation>p5.js-sketch</translation>
    </message>
    <message>
        <source>Pyxel program</source>
        <translation>Pyxel-programma</translation>
    </message>
    <message>
        <source>There is nothing to export: the scene has no shapes.</source>
        <translation>Er is niets te exporteren: de situatie heeft geen vormen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiëren</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Opslaan als bestand…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Gekopieerd</translation>
    </message>
    <message>
        <source>Copy this over sketch.js in the p5.js editor, and press its play button.</source>
        <translation>Plak dit in de p5.js-editor in sketch.js, in plaats van wat er staat, en druk daar op de afspeelknop.</translation>
    </message>
    <message>
        <source>pygame program</source>
        <translation>pygame-programma</translation>
    </message>
    <message>
        <source>Install %1 with “pip install %2”, save this, and start the file with Python.</source>
        <translation>Installeer %1 met “pip install %2”, sla dit op en start het bestand met Python.</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Did you look at dx and dy separately? That tests the dashed squares, and not the circles.</source>
        <translation>Heb je apart naar dx en dy gekeken? Dan test je de gestippelde vierkanten en niet de cirkels.</translation>
    </message>
    <message>
        <source>Did you use only one radius? Both count: the centre of c2 only has to come inside the dashed circle.</source>
        <translation>Heb je maar één straal gebruikt? Ze tellen allebei mee: het is al een botsing als het middelpunt van c2 binnen de gestippelde cirkel ligt.</translation>
    </message>
    <message>
        <source>Did you square the radii before you added them? That reaches only as far as the dashed circle.</source>
        <translation>Heb je de stralen eerst gekwadrateerd en toen opgeteld? Dan kom je maar tot de gestippelde cirkel.</translation>
    </message>
    <message>
        <source>Did you compare dx² + dy² with the sum of the radii? Take the root first, or square the sum too.</source>
        <translation>Heb je dx² + dy² vergeleken met de som van de stralen? Neem eerst de wortel, of kwadrateer ook de som.</translation>
    </message>
    <message>
        <source>Did you stop at dx² + dy²? The distance is the root of that.</source>
        <translation>Ben je gestopt bij dx² + dy²? De afstand is de wortel daarvan.</translation>
    </message>
    <message>
        <source>Did you measure between the edges? The distance runs from one centre to the other.</source>
        <translation>Heb je tussen de randen gemeten? De afstand loopt van middelpunt tot middelpunt.</translation>
    </message>
    <message>
        <source>Did you look along one axis only? Both x and y count. See the row that is lit.</source>
        <translation>Heb je alleen naar x of alleen naar y gekeken? Ze tellen allebei mee. Kijk naar de rij die oplicht.</translation>
    </message>
    <message>
        <source>Did you think of the rule? These shapes just touch, so the rule decides. See the row that is lit.</source>
        <translation>De vormen raken elkaar precies. Heb je gekeken of dat hier meetelt? Kijk naar de rij die oplicht.</translation>
    </message>
    <message>
        <source>Did you look at the corners? None is inside the other rectangle, and still they overlap.</source>
        <translation>Heb je naar de hoeken gekeken? Geen enkele hoek ligt in de andere rechthoek, en toch overlappen ze.</translation>
    </message>
    <message>
        <source>Did you give r2 the size of r1? That is the dashed rectangle. Each has its own width and height.</source>
        <translation>Heb je r2 even groot gemaakt als r1? Dan krijg je de gestippelde rechthoek. Elke rechthoek heeft een eigen breedte en hoogte.</translation>
    </message>
    <message>
        <source>Did you swap width and height? That gives the dashed rectangles. The width goes with x.</source>
        <translation>Heb je breedte en hoogte verwisseld? Dan krijg je de gestippelde rechthoeken. De breedte hoort bij x.</translation>
    </message>
    <message>
        <source>Did you take x and y for the centre? That gives the dashed rectangles. They are the top-left corner.</source>
        <translation>Heb je x en y als middelpunt genomen? Dan krijg je de gestippelde rechthoeken. x en y geven de linkerbovenhoek aan.</translation>
    </message>
    <message>
        <source>Did you take y to point up? On a screen it points down: the bottom edge has the larger y.</source>
        <translation>Dacht je dat y omhoog loopt? Op een scherm loopt y omlaag: de onderrand heeft de grootste y.</translation>
    </message>
    <message>
        <source>Did you swap r1 and r2, or left and right? Each question starts from an edge of r1.</source>
        <translation>Heb je r1 en r2 verwisseld, of links en rechts? Elke vraag begint bij een rand van r1.</translation>
    </message>
    <message>
        <source>Did you swap the axes? Questions 1 and 2 are about x, and questions 3 and 4 about y.</source>
        <translation>Heb je de assen verwisseld? Vraag 1 en 2 gaan over x, en vraag 3 en 4 over y.</translation>
    </message>
    <message>
        <source>Not there. The dashed shape shows a place that works.</source>
        <translation>Daar niet. De stippellijn toont een goede plek.</translation>
    </message>
    <message>
        <source>With %1 the code misses this collision. It must be %2</source>
        <translation>Met %1 mist de code deze botsing. Het moet zijn: %2</translation>
    </message>
    <message>
        <source>With %1 the code sees a collision here. It must be %2</source>
        <translation>Met %1 ziet de code hier een botsing. Het moet zijn: %2</translation>
    </message>
    <message>
        <source>You said: %1. The answer is: %2.</source>
        <translation>Jij zei: %1. Het antwoord is: %2.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Goed!</translation>
    </message>
    <message>
        <source>The panel shows how it is worked out.</source>
        <translation>Het paneel laat de uitwerking zien.</translation>
    </message>
    <message>
        <source>your answer: %1</source>
        <translation>jouw antwoord: %1</translation>
    </message>
    <message>
        <source>For example at %1. Other places can be right too.</source>
        <translation>Bijvoorbeeld op %1. Andere plekken kunnen ook goed zijn.</translation>
    </message>
    <message>
        <source>Did you use the diameters? That gives the dashed circles, which are twice as large.</source>
        <translation>Heb je de diameters gebruikt? Dan krijg je de gestippelde cirkels, die twee keer zo groot zijn.</translation>
    </message>
    <message>
        <source>Did you add dx and dy? That is the way round the corner, as long as the dashed circle&apos;s radius. The distance is the straight line.</source>
        <translation>Heb je dx en dy opgeteld? Dan meet je de omweg om de hoek, zo lang als de straal van de gestippelde cirkel. De afstand is de rechte lijn.</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>radius</source>
        <translation>straal</translation>
    </message>
    <message>
        <source>width</source>
        <translation>breedte</translation>
    </message>
    <message>
        <source>height</source>
        <translation>hoogte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 van %2</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation>Dit bestand bestaat niet.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dit is een map, geen bestand.</translation>
    </message>
    <message>
        <source>You have no permission to read this file.</source>
        <translation>Je hebt geen toestemming om dit bestand te lezen.</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <translation>Het bestand kon niet worden gelezen (%1).</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Ik kan bestanden tot %1 MB openen, en dit bestand is groter.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>De map bestaat niet.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>De map is alleen-lezen.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Het bestand is alleen-lezen.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>De schijf is vol.</translation>
    </message>
    <message>
        <source>The file could not be written (%1).</source>
        <translation>Het bestand kon niet worden geschreven (%1).</translation>
    </message>
    <message>
        <source>The old file is unchanged.</source>
        <translation>Het oude bestand is niet veranderd.</translation>
    </message>
    <message>
        <source>This zip is damaged, or has a password.</source>
        <translation>Deze zip is beschadigd of heeft een wachtwoord.</translation>
    </message>
    <message>
        <source>There is more in it than the limit of %1 MB.</source>
        <translation>Ik kan hoogstens %1 MB aan, en hier zit meer in.</translation>
    </message>
    <message>
        <source>The entry %1 leads out of its zip.</source>
        <translation>Het pad %1 wijst naar een plek buiten de zip.</translation>
    </message>
    <message>
        <source>There are more files in it than the limit of %1.</source>
        <translation>Ik kan hoogstens %1 bestanden aan, en hier zitten er meer in.</translation>
    </message>
    <message>
        <source>It goes deeper than the limit of %1 folders or %2 zips within each other.</source>
        <translation>Er zitten meer dan %1 mappen of %2 zips in elkaar.</translation>
    </message>
    <message>
        <source>Nothing can be written in this folder. It may be read-only, or the disk may be full.</source>
        <translation>In deze map kan niets worden geschreven. Misschien is hij alleen-lezen, of is de schijf vol.</translation>
    </message>
    <message>
        <source>This is a link to another file or folder, and the lab does not follow those.</source>
        <translation>Dit is een koppeling naar een ander bestand of een andere map, en die volg ik niet.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8. If it is a text file, open it in an editor and save it as UTF-8.</source>
        <translation>Dit is geen tekst in UTF-8. Is het een tekstbestand? Open het dan in een editor en sla het op als UTF-8.</translation>
    </message>
    <message>
        <source>There is something here already. Give the folder a new name.</source>
        <translation>Hier staat al iets. Geef de map een nieuwe naam.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Opgeslagen als %1.</translation>
    </message>
    <message>
        <source>Hitbox Lab scene</source>
        <translation>Situatie van Hitbox Lab</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nieuw</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Openen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Onlangs &amp;geopend</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Op&amp;slaan</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Opslaan &amp;als…</translation>
    </message>
    <message>
        <source>Save the changes to your scene?</source>
        <translation>Wil je de wijzigingen in je situatie opslaan?</translation>
    </message>
    <message>
        <source>If you do not, they are lost.</source>
        <translation>Als je dat niet doet, gaan ze verloren.</translation>
    </message>
    <message>
        <source>Hitbox Lab stopped before a scene was saved. Do you want it back?</source>
        <translation>Hitbox Lab is gestopt voordat een situatie was opgeslagen. Wil je die terug?</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>situatie</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
    <message>
        <source>Open a scene</source>
        <translation>Situatie openen</translation>
    </message>
    <message>
        <source>The file may have been changed by another window or program.</source>
        <translation>Het bestand is misschien gewijzigd door een ander venster of programma.</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Situatie opslaan</translation>
    </message>
    <message>
        <source>The scene was not saved. It is still open, so you can save it somewhere else.</source>
        <translation>De situatie is niet opgeslagen. Je kunt die nog ergens anders opslaan.</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Geen recente bestanden</translation>
    </message>
    <message>
        <source>Scenes, lessons, results, code and pictures</source>
        <translation>Situaties, lessen, resultaten, code en afbeeldingen</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Een bestand openen</translation>
    </message>
    <message>
        <source>The lab cannot keep a spare copy of your work, so save it yourself. %1</source>
        <translation>Ik kan geen reservekopie van je werk bewaren, dus sla het zelf op. %1</translation>
    </message>
    <message>
        <source>Hitbox Lab stopped before a lesson was saved. Do you want it back?</source>
        <translation>Hitbox Lab is gestopt voordat een les was opgeslagen. Wil je die terug?</translation>
    </message>
    <message>
        <source>Your code, answers or progress cannot be kept for next time. Go back and save them in another place?</source>
        <translation>Je code, antwoorden of voortgang kunnen niet worden bewaard voor de volgende keer. Wil je terug om ze ergens anders op te slaan?</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Quit and lose them</source>
        <translation>Afsluiten zonder bewaren</translation>
    </message>
    <message>
        <source>Another window left work too. Do you want that now? What it replaces is offered next time.</source>
        <translation>Er is ook nog werk uit een ander venster. Wil je dat nu terughalen? Wat er nu staat, kun je de volgende keer terughalen.</translation>
    </message>
    <message>
        <source>Hitbox Lab stopped before a class was saved. Do you want it back?</source>
        <translation>Hitbox Lab is gestopt voordat een klas was opgeslagen. Wil je die terug?</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The program has come to its end.</source>
        <translation>Het programma is afgelopen.</translation>
    </message>
    <message>
        <source>%1 and %2 hit when their pictures overlap, and not when they are apart.</source>
        <translation>%1 en %2 botsen als hun plaatjes overlappen, en niet als ze los liggen.</translation>
    </message>
    <message>
        <source>The lab tried these pairs in many places: %1.</source>
        <translation>Deze paren heb ik op veel plekken getest: %1.</translation>
    </message>
    <message>
        <source>The lab played the game, but saw no test that relates two things on the screen.</source>
        <translation>Ik heb het spel gespeeld, maar zag geen test die twee dingen op het scherm vergelijkt.</translation>
    </message>
    <message>
        <source>The game drew nothing in the lab.</source>
        <translation>Het spel heeft hier niets getekend.</translation>
    </message>
    <message>
        <source>It could not try what looks like a test in: %1.</source>
        <translation>Hier lijkt een test te staan, maar die kon ik niet uitproberen: %1.</translation>
    </message>
    <message>
        <source>It stopped at %1, which the lab does not have yet.</source>
        <translation>Het spel stopte bij %1, want dat ken ik nog niet.</translation>
    </message>
    <message>
        <source>It met an error that may come of the lab itself: %1</source>
        <translation>Er kwam een foutmelding die aan mij kan liggen: %1</translation>
    </message>
    <message>
        <source>Missing pictures: %1.</source>
        <translation>Ontbrekende plaatjes: %1.</translation>
    </message>
    <message>
        <source>The lab leaves out: %1.</source>
        <translation>Dit sla ik over: %1.</translation>
    </message>
    <message>
        <source>shape at %1</source>
        <translation>vorm op %1</translation>
    </message>
    <message>
        <source>the mouse</source>
        <translation>de muis</translation>
    </message>
    <message>
        <source>hitbox of %1</source>
        <translation>hitbox van %1</translation>
    </message>
    <message>
        <source>Show this line in the game</source>
        <translation>Toon deze regel in het spel</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>Op het scherm</translation>
    </message>
    <message>
        <source>THEY OVERLAP</source>
        <translation>OVERLAPPEN ZE</translation>
    </message>
    <message>
        <source>THEY ARE APART</source>
        <translation>LIGGEN ZE LOS</translation>
    </message>
    <message>
        <source>Your game says</source>
        <translation>Jouw spel zegt</translation>
    </message>
    <message>
        <source>HIT</source>
        <translation>BOTSING</translation>
    </message>
    <message>
        <source>NO HIT</source>
        <translation>GEEN BOTSING</translation>
    </message>
    <message>
        <source>NOTHING</source>
        <translation>NIETS</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>niet bereikt</translation>
    </message>
    <message>
        <source>What a hit does</source>
        <translation>Wat er bij een botsing gebeurt</translation>
    </message>
    <message>
        <source>%1 goes</source>
        <translation>%1 verdwijnt</translation>
    </message>
    <message>
        <source>the game stops</source>
        <translation>het spel stopt</translation>
    </message>
    <message>
        <source>a sound plays</source>
        <translation>er klinkt een geluid</translation>
    </message>
    <message>
        <source>something is printed</source>
        <translation>er wordt iets geprint</translation>
    </message>
    <message>
        <source>an error</source>
        <translation>een foutmelding</translation>
    </message>
    <message>
        <source>the picture changes</source>
        <translation>het beeld verandert</translation>
    </message>
    <message>
        <source>It skips line %1.</source>
        <translation>Je spel slaat regel %1 over.</translation>
    </message>
    <message>
        <source>In this frame, nothing changes.</source>
        <translation>In dit frame verandert er niets.</translation>
    </message>
    <message>
        <source>It is not reached, because this condition says %1 (%2):</source>
        <translation>Het spel komt hier niet, want deze voorwaarde zegt %1 (%2):</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, regel %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>regel %1</translation>
    </message>
    <message>
        <source>In this frame the lab sees no test of two things on %1.</source>
        <translation>In dit frame zie ik daar geen test die twee dingen vergelijkt (%1).</translation>
    </message>
    <message>
        <source>In this frame the lab sees no test that relates %1 and %2.</source>
        <translation>In dit frame zie ik geen test die %1 en %2 vergelijkt.</translation>
    </message>
    <message>
        <source>The faint copies of %1 stand where the answer changes.</source>
        <translation>De lichte kopieën van %1 laten zien waar het antwoord verandert.</translation>
    </message>
    <message>
        <source>✓ works</source>
        <translation>✓ werkt</translation>
    </message>
    <message>
        <source>≈ differs</source>
        <translation>≈ wijkt af</translation>
    </message>
    <message>
        <source>? cannot tell</source>
        <translation>? weet ik niet</translation>
    </message>
    <message>
        <source>? a question</source>
        <translation>? een vraag</translation>
    </message>
    <message>
        <source>✕ a fault</source>
        <translation>✕ een fout</translation>
    </message>
    <message>
        <source>Yes, they should collide</source>
        <translation>Ja, ze moeten botsen</translation>
    </message>
    <message>
        <source>I meant it this way</source>
        <translation>Zo bedoel ik het</translation>
    </message>
    <message>
        <source>See the cure</source>
        <translation>Toon oplossing</translation>
    </message>
    <message>
        <source>What the lab tried</source>
        <translation>Wat ik heb geprobeerd</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>not seen yet: play up to it</source>
        <translation>nog niet gezien: speel verder</translation>
    </message>
    <message>
        <source>The lab is trying your game…</source>
        <translation>Ik probeer je spel uit…</translation>
    </message>
    <message>
        <source>Meanwhile you can play it, pause it, and drag its things.</source>
        <translation>Intussen kun je het spelen, pauzeren en de dingen verslepen.</translation>
    </message>
    <message>
        <source>Should they collide when they touch?</source>
        <translation>Moeten ze botsen als ze elkaar raken?</translation>
    </message>
    <message>
        <source>This test works</source>
        <translation>Deze test werkt</translation>
    </message>
    <message>
        <source>First thing</source>
        <translation>Eerste ding</translation>
    </message>
    <message>
        <source>Second thing</source>
        <translation>Tweede ding</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Een ogenblik…</translation>
    </message>
    <message>
        <source>Play on with your own keys and mouse, and pause when things move.</source>
        <translation>Speel zelf verder met toetsen en muis, en pauzeer als er iets beweegt.</translation>
    </message>
    <message>
        <source>Your game has stopped itself. Drag a thing, and watch your test.</source>
        <translation>Je spel is vanzelf gestopt. Versleep iets en kijk naar je test.</translation>
    </message>
    <message>
        <source>Paused. Drag a thing, and watch your test.</source>
        <translation>Gepauzeerd. Versleep iets en kijk naar je test.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Je spel</translation>
    </message>
    <message>
        <source>While it is paused, Tab goes through its things, and the arrow keys move one.</source>
        <translation>Tijdens de pauze kies je met Tab een ding en verplaats je het met de pijltjestoetsen.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Speel verder</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Tijdlijn</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>The assignment is not finished</source>
        <translation>De opdracht is nog niet af</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>player</source>
        <translation>speler</translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation>bal %1</translation>
    </message>
    <message>
        <source>bullet %1</source>
        <translation>kogel %1</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>vloer %1</translation>
    </message>
    <message>
        <source>wall %1</source>
        <translation>muur %1</translation>
    </message>
    <message>
        <source>coin %1</source>
        <translation>munt %1</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bal</translation>
    </message>
    <message>
        <source>paddle %1</source>
        <translation>batje %1</translation>
    </message>
    <message>
        <source>enemy %1</source>
        <translation>vijand %1</translation>
    </message>
    <message>
        <source>rock %1</source>
        <translation>rots %1</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Select the next shape, row or piece of code</source>
        <translation>Selecteer de volgende vorm, de volgende rij of het volgende stuk code</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pijltjestoetsen</translation>
    </message>
    <message>
        <source>Move the shape by 1, or with Shift by 10</source>
        <translation>Verplaats de vorm 1 stapje, of 10 met Shift</translation>
    </message>
    <message>
        <source>Ctrl + arrow keys</source>
        <translation>Ctrl + pijltjestoetsen</translation>
    </message>
    <message>
        <source>Alt + arrow keys</source>
        <translation>Alt + pijltjestoetsen</translation>
    </message>
    <message>
        <source>Move the view; so does dragging the grid</source>
        <translation>Verschuif het beeld; het raster slepen kan ook</translation>
    </message>
    <message>
        <source>Mouse wheel</source>
        <translation>Muiswiel</translation>
    </message>
    <message>
        <source>Zoom; so does pinching with two fingers</source>
        <translation>Zoom in of uit; knijpen met twee vingers kan ook</translation>
    </message>
    <message>
        <source>Light up that row and its edges</source>
        <translation>Laat die rij en de bijbehorende randen oplichten</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spatiebalk</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Toetsen en muis</translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation>De andere sneltoetsen staan in de menu&apos;s.</translation>
    </message>
    <message>
        <source>See how games detect collisions.</source>
        <translation>Ontdek hoe een spel botsingen herkent.</translation>
    </message>
    <message>
        <source>Shift + click</source>
        <translation>Shift + klik</translation>
    </message>
    <message>
        <source>Pin this shape and the selected one as the pair</source>
        <translation>Zet deze vorm en de geselecteerde vorm vast als paar</translation>
    </message>
    <message>
        <source>Reveal the next hidden answer; in Play, start or pause</source>
        <translation>Toon het volgende antwoord; bij Spelen: start of pauzeer</translation>
    </message>
    <message>
        <source>Go to the previous or the next tab</source>
        <translation>Naar het vorige of volgende tabblad</translation>
    </message>
    <message>
        <source>Cancel a drag; leave the code editor</source>
        <translation>Slepen afbreken; de code-editor verlaten</translation>
    </message>
    <message>
        <source>Check the answer or the code; run the loop or the game</source>
        <translation>Antwoord of code controleren; de lus of het spel starten</translation>
    </message>
    <message>
        <source>A hint, in a lesson or about your code</source>
        <translation>Een hint, in een les of over je code</translation>
    </message>
    <message>
        <source>A step, question or frame back or on</source>
        <translation>Een stap, opgave of frame terug of verder</translation>
    </message>
    <message>
        <source>Carry out one line of the loop</source>
        <translation>Eén regel van de lus uitvoeren</translation>
    </message>
    <message>
        <source>Move a line of the loop, in a lesson</source>
        <translation>Een regel van de lus verplaatsen, in een les</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt, Noto Sans and JetBrains Mono. The Portuguese and Dutch texts are model-written.</source>
        <translation>Vrije software onder de MIT-licentie, gemaakt met Qt, Noto Sans en JetBrains Mono. De Portugese en Nederlandse teksten zijn door een taalmodel geschreven.</translation>
    </message>
    <message>
        <source>Resize the shape, or move its corner</source>
        <translation>De vorm groter of kleiner maken, of een hoek verplaatsen</translation>
    </message>
    <message>
        <source>The next corner of a polygon; add one; remove one</source>
        <translation>De volgende hoek van een veelhoek; een erbij; een eraf</translation>
    </message>
    <message>
        <source>Go to Explore, Play, Learn, Check code or Class</source>
        <translation>Naar Ontdekken, Spelen, Leren, Code controleren of Klas</translation>
    </message>
    <message>
        <source>While marking: give the mark, and go to the next learner</source>
        <translation>Bij het nakijken: geef het cijfer en ga naar de volgende leerling</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>must be a number without quotes, not %1.</source>
        <translation>moet een getal zonder aanhalingstekens zijn, niet %1.</translation>
    </message>
    <message>
        <source>must be a whole number, not %1.</source>
        <translation>moet een geheel getal zijn, niet %1.</translation>
    </message>
    <message>
        <source>must be from %1 to %2, not %3.</source>
        <translation>moet een getal van %1 tot en met %2 zijn, niet %3.</translation>
    </message>
    <message>
        <source>must be text between double quotes, not %1.</source>
        <translation>moet tekst tussen dubbele aanhalingstekens zijn, niet %1.</translation>
    </message>
    <message>
        <source>must be true or false without quotes, not %1.</source>
        <translation>moet true of false zonder aanhalingstekens zijn, niet %1.</translation>
    </message>
    <message>
        <source>must be between { and }, not %1.</source>
        <translation>moet tussen { en } staan, niet %1.</translation>
    </message>
    <message>
        <source>must be a list between [ and ], not %1.</source>
        <translation>moet een lijst tussen [ en ] zijn, niet %1.</translation>
    </message>
    <message>
        <source>is missing.</source>
        <translation>ontbreekt.</translation>
    </message>
    <message>
        <source>The field “%1” %2</source>
        <translation>Het veld “%1” %2</translation>
    </message>
    <message>
        <source>The field “%1” is unknown. It is kept, but has no effect.</source>
        <translation>Het veld “%1” is onbekend. Het blijft bewaard, maar doet niets.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Regel %1: %2</translation>
    </message>
    <message>
        <source>Use straight double quotes (&quot;) in place of %1.</source>
        <translation>Gebruik rechte dubbele aanhalingstekens (&quot;) in plaats van %1.</translation>
    </message>
    <message>
        <source>Comments are not allowed, and text must be between double quotes.</source>
        <translation>Commentaar is niet toegestaan, en tekst moet tussen dubbele aanhalingstekens staan.</translation>
    </message>
    <message>
        <source>Remove the last comma before %1.</source>
        <translation>Haal de laatste komma vóór %1 weg.</translation>
    </message>
    <message>
        <source>“%1” has a comma in it. Write a whole number with digits only.</source>
        <translation>In “%1” staat een komma. Schrijf een geheel getal met alleen cijfers.</translation>
    </message>
    <message>
        <source>There is a special space or dash here. Type it again.</source>
        <translation>Hier staat een speciale spatie of een speciaal streepje. Typ dat teken opnieuw.</translation>
    </message>
    <message>
        <source>A double quote (&quot;) is missing.</source>
        <translation>Er ontbreekt een dubbel aanhalingsteken (&quot;).</translation>
    </message>
    <message>
        <source>“%1” is given twice. Keep one.</source>
        <translation>“%1” staat er twee keer. Laat er één staan.</translation>
    </message>
    <message>
        <source>A colon (:) is missing after a field&apos;s name.</source>
        <translation>Na de naam van een veld ontbreekt een dubbele punt (:).</translation>
    </message>
    <message>
        <source>A comma, a double quote or a closing bracket is missing here or just before.</source>
        <translation>Hier of vlak hiervoor ontbreekt een komma, een aanhalingsteken of een sluithaakje.</translation>
    </message>
    <message>
        <source>The file stops in the middle.</source>
        <translation>Het bestand houdt halverwege op.</translation>
    </message>
    <message>
        <source>There is more text after the last closing bracket.</source>
        <translation>Na het laatste sluithaakje staat nog meer tekst.</translation>
    </message>
    <message>
        <source>There are too many brackets inside each other.</source>
        <translation>Er staan te veel haakjes binnen elkaar.</translation>
    </message>
    <message>
        <source>Write a backslash twice (\\).</source>
        <translation>Schrijf een backslash twee keer (\\).</translation>
    </message>
    <message>
        <source>A number, or text between double quotes, was expected.</source>
        <translation>Hier hoort een getal, of tekst tussen dubbele aanhalingstekens.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Het bestand is leeg.</translation>
    </message>
    <message>
        <source>This is not a Hitbox Lab file: it does not start with {.</source>
        <translation>Dit is geen bestand van Hitbox Lab: het begint niet met {.</translation>
    </message>
</context>
<context>
    <name>Laser</name>
    <message>
        <source>laser</source>
        <translation>laser</translation>
    </message>
    <message>
        <source>A laser</source>
        <translation>Een laser</translation>
    </message>
    <message>
        <source>It stops at the first thing that it meets</source>
        <translation>Hij stopt bij het eerste wat hij raakt</translation>
    </message>
    <message>
        <source>The laser is tested against every shape. Of those that it meets, the nearest stops it.</source>
        <translation>Voor elke vorm test je of de laser die raakt. De laser stopt bij de dichtstbijzijnde vorm die hij raakt.</translation>
    </message>
    <message>
        <source>stops at %1</source>
        <translation>stopt bij %1</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lessons</source>
        <translation>Lessen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Clear the previous learner&apos;s work?</source>
        <translation>Het werk van de vorige leerling wissen?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>The answers to the class code have not been saved yet.</source>
        <translation>De antwoorden bij de klascode zijn nog niet opgeslagen.</translation>
    </message>
    <message>
        <source>Lesson progress, answers, name, code, scenes and marks go from the lab. Files that were saved stay where they are.</source>
        <translation>Voortgang, antwoorden, naam, code, situaties en cijfers verdwijnen uit het lab. Opgeslagen bestanden blijven staan.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>There is no goal “%1”. Choose from: %2.</source>
        <translation>Er is geen doel “%1”. Kies uit: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot go together with the rest of this goal.</source>
        <translation>“%1” gaat niet samen met de rest van dit doel.</translation>
    </message>
    <message>
        <source>This goal needs two rectangles.</source>
        <translation>Voor dit doel zijn twee rechthoeken nodig.</translation>
    </message>
    <message>
        <source>This goal needs two circles.</source>
        <translation>Voor dit doel zijn twee cirkels nodig.</translation>
    </message>
    <message>
        <source>Nobody can reach this goal.</source>
        <translation>Dit doel is niet te bereiken.</translation>
    </message>
    <message>
        <source>It has no text for the learner.</source>
        <translation>De tekst voor de leerling ontbreekt.</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation>De tekst is langer dan %1 tekens.</translation>
    </message>
    <message>
        <source>A step can have at most %1 shapes.</source>
        <translation>Een stap kan hoogstens %1 vormen hebben.</translation>
    </message>
    <message>
        <source>It needs a scene with at least two shapes.</source>
        <translation>Er is een situatie met minstens twee vormen nodig.</translation>
    </message>
    <message>
        <source>The view “%1” does not fit these shapes. Choose from: %2.</source>
        <translation>De uitleg “%1” past niet bij deze vormen. Kies uit: %2.</translation>
    </message>
    <message>
        <source>This goal needs a shape with a speed.</source>
        <translation>Voor dit doel is een vorm met een snelheid nodig.</translation>
    </message>
    <message>
        <source>This goal needs shapes that first collide in frame 1 to %1.</source>
        <translation>Voor dit doel moeten de vormen voor het eerst botsen in frame 1 tot en met %1.</translation>
    </message>
    <message>
        <source>Its goal is reached before the learner has done anything.</source>
        <translation>Het doel is al bereikt voordat de leerling iets heeft gedaan.</translation>
    </message>
    <message>
        <source>Give %1 numbers with spaces between them: %2.</source>
        <translation>Geef %1 getallen met spaties ertussen: %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Regel %1: %2</translation>
    </message>
    <message>
        <source>Step %1, line %2: %3</source>
        <translation>Stap %1, regel %2: %3</translation>
    </message>
    <message>
        <source>A lesson needs a line “%1:” with its title, and a line “%2:” for each step.</source>
        <translation>Een les heeft een regel “%1:” met de titel nodig, en een regel “%2:” voor elke stap.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Stap %1: %2</translation>
    </message>
    <message>
        <source>Start the line with a keyword and a colon, or with a space if it continues a text.</source>
        <translation>Begin de regel met een sleutelwoord en een dubbele punt, of met een spatie als de tekst doorloopt.</translation>
    </message>
    <message>
        <source>There is no keyword “%1”.</source>
        <translation>Er is geen sleutelwoord “%1”.</translation>
    </message>
    <message>
        <source>“%1” belongs under a step.</source>
        <translation>“%1” hoort onder een stap.</translation>
    </message>
    <message>
        <source>“%1” stands here for the second time.</source>
        <translation>“%1” staat hier voor de tweede keer.</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 steps.</source>
        <translation>Een les kan hoogstens %1 stappen hebben.</translation>
    </message>
    <message>
        <source>Write “%1” here, or leave the line out.</source>
        <translation>Schrijf hier “%1”, of laat de regel weg.</translation>
    </message>
    <message>
        <source>Put the scene file in the folder of the lesson.</source>
        <translation>Zet het bestand van de situatie in de map van de les.</translation>
    </message>
    <message>
        <source>This is not a scene file.</source>
        <translation>Dit is geen bestand met een situatie.</translation>
    </message>
    <message>
        <source>Write “%1” or “%2” here.</source>
        <translation>Schrijf hier “%1” of “%2”.</translation>
    </message>
    <message>
        <source>Write a colour such as #d9a441.</source>
        <translation>Schrijf een kleur zoals #d9a441.</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Volgende</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>Les &amp;openen…</translation>
    </message>
    <message>
        <source>Hitbox Lab lesson</source>
        <translation>Les van Hitbox Lab</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Terug</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>Over&amp;slaan</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Stap %1 van %2</translation>
    </message>
    <message>
        <source>%1 · done</source>
        <translation>%1 · klaar</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Goed gedaan!</translation>
    </message>
    <message>
        <source>Not quite. Look again.</source>
        <translation>Nog niet. Kijk nog eens.</translation>
    </message>
    <message>
        <source>This line belongs under a shape.</source>
        <translation>Deze regel hoort onder een vorm.</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 lines “%2:”.</source>
        <translation>Een les kan hoogstens %1 regels “%2:” hebben.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Botsing</translation>
    </message>
    <message>
        <source>No collision</source>
        <translation>Geen botsing</translation>
    </message>
    <message>
        <source>You expect a collision. Now find out.</source>
        <translation>Je verwacht een botsing. Kijk nu of dat klopt.</translation>
    </message>
    <message>
        <source>You expect no collision. Now find out.</source>
        <translation>Je verwacht geen botsing. Kijk nu of dat klopt.</translation>
    </message>
    <message>
        <source>What you have learned</source>
        <translation>Dit heb je geleerd</translation>
    </message>
    <message>
        <source>Just as you expected.</source>
        <translation>Precies wat je verwachtte.</translation>
    </message>
    <message>
        <source>That is not what you expected.</source>
        <translation>Dat had je niet verwacht.</translation>
    </message>
    <message>
        <source>This goal needs a shape with a picture.</source>
        <translation>Voor dit doel is een vorm met een afbeelding nodig.</translation>
    </message>
    <message>
        <source>A picture belongs under a circle or a rectangle.</source>
        <translation>Een afbeelding hoort onder een cirkel of een rechthoek.</translation>
    </message>
    <message>
        <source>Corner %1: %2</source>
        <translation>Hoek %1: %2</translation>
    </message>
    <message>
        <source>This goal needs the number that is right.</source>
        <translation>Dit doel heeft het goede getal nodig.</translation>
    </message>
    <message>
        <source>This goal needs 2 to %1 choices of at most %2 characters, and the number of the right one.</source>
        <translation>Dit doel heeft 2 tot %1 keuzes van hoogstens %2 tekens nodig, en het nummer van de goede.</translation>
    </message>
    <message>
        <source>Write a line such as “dx = x2 - x1”, or one that starts with “return”.</source>
        <translation>Schrijf een regel zoals “dx = x2 - x1”, of een die met “return” begint.</translation>
    </message>
    <message>
        <source>This goal needs just two shapes: circles first, then rectangles, and a point last.</source>
        <translation>Dit doel heeft precies twee vormen nodig: eerst cirkels, dan rechthoeken en als laatste een punt.</translation>
    </message>
    <message>
        <source>This goal needs two shapes with corners that are apart, and a third shape as the lamp.</source>
        <translation>Dit doel heeft twee losse vormen met hoeken nodig, en een derde vorm als lamp.</translation>
    </message>
    <message>
        <source>This goal needs a first shape that can be steered, and that starts free of the others.</source>
        <translation>Dit doel heeft een eerste vorm nodig die je kunt besturen en die los van de andere begint.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Kies uit: %1.</translation>
    </message>
    <message>
        <source>Only a segment can be a laser.</source>
        <translation>Alleen een lijnstuk kan een laser zijn.</translation>
    </message>
    <message>
        <source>The line cannot use “%1”. It can use: %2.</source>
        <translation>De regel kan “%1” niet gebruiken. Wel: %2.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>De naam “%1” is al in gebruik.</translation>
    </message>
    <message>
        <source>New here? Start lesson 1</source>
        <translation>Nieuw hier? Begin met les 1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Jouw antwoord</translation>
    </message>
    <message>
        <source>&amp;All lessons</source>
        <translation>&amp;Alle lessen</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>Les klaar!</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2</source>
        <translation>Stappen gedaan: %1 van de %2</translation>
    </message>
    <message>
        <source>Go back for the rest whenever you like.</source>
        <translation>Je kunt altijd terug voor de rest.</translation>
    </message>
    <message>
        <source>Your code, to take with you</source>
        <translation>Jouw code, om mee te nemen</translation>
    </message>
    <message>
        <source>How does a game know that two things collide?</source>
        <translation>Hoe weet een spel dat twee dingen botsen?</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Volgende les: %1</translation>
    </message>
    <message>
        <source>Go on to practice</source>
        <translation>Verder met oefenen</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>nog niet begonnen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 van %2</translation>
    </message>
    <message>
        <source>From your teacher.</source>
        <translation>Van je docent.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>klaar</translation>
    </message>
    <message>
        <source>%1 of %2 lessons done</source>
        <translation>%1 van de %2 lessen klaar</translation>
    </message>
    <message>
        <source>Your teacher&apos;s lesson</source>
        <translation>De les van je docent</translation>
    </message>
    <message>
        <source>Open its file, or drop it here.</source>
        <translation>Open het bestand, of sleep het hierheen.</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>Begin met les %1</translation>
    </message>
    <message>
        <source>Go on: lesson %1, step %2</source>
        <translation>Verder: les %1, stap %2</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, or hold the mouse button.</source>
        <translation>Stuur met de pijltjestoetsen, of houd de muisknop ingedrukt.</translation>
    </message>
    <message>
        <source>That was a hit. Try again, or go a step back.</source>
        <translation>Dat was een botsing. Probeer het opnieuw, of ga een stap terug.</translation>
    </message>
</context>
<context>
    <name>Light</name>
    <message>
        <source>The shadow of %1 on the wall, in pixels</source>
        <translation>De schaduw van %1 op de muur, in pixels</translation>
    </message>
    <message>
        <source>Does light get through between the shadows?</source>
        <translation>Valt er licht tussen de schaduwen door?</translation>
    </message>
    <message>
        <source>One gap proves that they are apart.</source>
        <translation>Eén tussenruimte bewijst dat ze los liggen.</translation>
    </message>
    <message>
        <source>That proves nothing yet. Try another side.</source>
        <translation>Dat bewijst nog niets. Probeer een andere kant.</translation>
    </message>
    <message>
        <source>NO GAP FROM HERE</source>
        <translation>VANAF HIER GEEN KIER</translation>
    </message>
</context>
<context>
    <name>Loop</name>
    <message>
        <source>wipe the screen</source>
        <translation>wis het scherm</translation>
    </message>
    <message>
        <source>move the shapes</source>
        <translation>beweeg de vormen</translation>
    </message>
    <message>
        <source>hit ← do they collide?</source>
        <translation>raak ← botsen ze?</translation>
    </message>
    <message>
        <source>draw the shapes</source>
        <translation>teken de vormen</translation>
    </message>
    <message>
        <source>The game stopped on the first frame with a collision, and shows it.</source>
        <translation>Het spel stopte in het eerste frame met een botsing en laat die zien.</translation>
    </message>
    <message>
        <source>The screen stays empty: it is wiped after the shapes are drawn.</source>
        <translation>Het scherm blijft leeg: het wordt gewist nadat de vormen zijn getekend.</translation>
    </message>
    <message>
        <source>The game stopped, but the screen shows no collision. The shapes were drawn before they moved.</source>
        <translation>Het spel stopte, maar op het scherm is geen botsing te zien. De vormen zijn getekend voordat ze bewogen.</translation>
    </message>
    <message>
        <source>The game stopped too late. The shapes moved on before it acted on the hit.</source>
        <translation>Het spel stopte te laat. De vormen bewogen nog verder voordat het spel op de botsing reageerde.</translation>
    </message>
    <message>
        <source>No frame had a collision, so the game went on.</source>
        <translation>In geen enkel frame was er een botsing, dus het spel ging door.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Omhoog</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Omlaag</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Uitvoeren</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Eén regel</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Terug naar het begin</translation>
    </message>
    <message>
        <source>Frame %1, and hit is %2</source>
        <translation>Frame %1 · raak = %2</translation>
    </message>
    <message>
        <source>if hit: stop the game</source>
        <translation>als raak: stop het spel</translation>
    </message>
    <message>
        <source>The game has not tested anything yet.</source>
        <translation>Het spel heeft nog niets getest.</translation>
    </message>
    <message>
        <source>tested here</source>
        <translation>hier getest</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>line %1</source>
        <translation>regel %1</translation>
    </message>
    <message>
        <source>Learner %1: %2</source>
        <translation>Leerling %1: %2</translation>
    </message>
    <message>
        <source>The name is missing, or is that of another learner.</source>
        <translation>De naam ontbreekt, of is al van een andere leerling.</translation>
    </message>
    <message>
        <source>This is not the file of a class.</source>
        <translation>Dit is geen bestand van een klas.</translation>
    </message>
    <message>
        <source>Another row has the name %1, with work of its own. Give this one another name.</source>
        <translation>Een andere rij heet al %1 en heeft eigen werk. Geef deze een andere naam.</translation>
    </message>
    <message>
        <source>Questions right</source>
        <translation>Opgaven goed</translation>
    </message>
    <message>
        <source>Proposed mark</source>
        <translation>Voorgesteld cijfer</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Cijfer</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Opmerking</translation>
    </message>
    <message>
        <source>%1 (not judged)</source>
        <translation>%1 (niet beoordeeld)</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Volgende stap: %1</translation>
    </message>
    <message>
        <source>Questions right: %1 of %2</source>
        <translation>Opgaven goed: %1 van de %2</translation>
    </message>
    <message>
        <source>Look again at: %1</source>
        <translation>Kijk nog eens naar: %1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Van je docent</translation>
    </message>
    <message>
        <source>Feedback and &amp;marks</source>
        <translation>Feedback en &amp;cijfers</translation>
    </message>
    <message>
        <source>A feedback sheet for each learner…</source>
        <translation>Een feedbackblad voor elke leerling…</translation>
    </message>
    <message>
        <source>Marks as CSV…</source>
        <translation>Cijfers als CSV…</translation>
    </message>
    <message>
        <source>Answers to each question as CSV…</source>
        <translation>Antwoorden per opgave als CSV…</translation>
    </message>
    <message>
        <source>The lab is still checking. Try again when every row is filled in.</source>
        <translation>Het lab is nog aan het controleren. Probeer het opnieuw als elke rij is ingevuld.</translation>
    </message>
    <message>
        <source>Choose a folder for the sheets</source>
        <translation>Kies een map voor de bladen</translation>
    </message>
    <message>
        <source>Files with these names that are already in the folder: %1.</source>
        <translation>Bestanden met deze namen die al in de map staan: %1.</translation>
    </message>
    <message>
        <source>Writing the sheets…</source>
        <translation>Bladen schrijven…</translation>
    </message>
    <message>
        <source>Sheets written to %1: %2.</source>
        <translation>Bladen opgeslagen in %1: %2.</translation>
    </message>
    <message>
        <source>Hitbox Lab class</source>
        <translation>Klas van Hitbox Lab</translation>
    </message>
    <message>
        <source>&amp;New class</source>
        <translation>&amp;Nieuwe klas</translation>
    </message>
    <message>
        <source>&amp;Open a class…</source>
        <translation>Klas &amp;openen…</translation>
    </message>
    <message>
        <source>&amp;Save the class</source>
        <translation>Klas op&amp;slaan</translation>
    </message>
    <message>
        <source>Save the class as…</source>
        <translation>Klas opslaan als…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>&amp;Map toevoegen…</translation>
    </message>
    <message>
        <source>Add a &amp;zip or files…</source>
        <translation>&amp;Zip of bestanden toevoegen…</translation>
    </message>
    <message>
        <source>This download has several assignments. Which one do you want to mark?</source>
        <translation>In deze download zitten meerdere opdrachten. Welke wil je nakijken?</translation>
    </message>
    <message>
        <source>Save your work on this class?</source>
        <translation>Je werk aan deze klas opslaan?</translation>
    </message>
    <message>
        <source>If you do not, its marks, comments and assignment are lost.</source>
        <translation>Anders gaan de cijfers, de opmerkingen en de opdracht verloren.</translation>
    </message>
    <message>
        <source>The class was not saved. Your work is still here, so you can save it somewhere else.</source>
        <translation>De klas is niet opgeslagen. Je werk is er nog, dus je kunt het ergens anders opslaan.</translation>
    </message>
    <message>
        <source>Add &amp;hand-ins</source>
        <translation>Werk &amp;toevoegen</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>Spel sluiten</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Voorbereiden</translation>
    </message>
    <message>
        <source>Discuss</source>
        <translation>Bespreken</translation>
    </message>
    <message>
        <source>This game is no longer where it was. Add the hand-ins again: your marks stay.</source>
        <translation>Dit spel staat niet meer waar het stond. Voeg het ingeleverde werk opnieuw toe: je cijfers blijven.</translation>
    </message>
    <message>
        <source>Open it as a paused game</source>
        <translation>Openen als gepauzeerd spel</translation>
    </message>
    <message>
        <source>Add the hand-ins under Mark. The commonest faults and the answers to each question then appear here, with no names, ready for the projector.</source>
        <translation>Voeg het ingeleverde werk toe bij Nakijken. Hier komen dan de meest gemaakte fouten en de antwoorden per opgave, zonder namen, klaar voor het digibord.</translation>
    </message>
    <message>
        <source>Question %1 went wrong</source>
        <translation>Opgave %1 ging fout</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (goed)</translation>
    </message>
    <message>
        <source>A new version came in after you marked this.</source>
        <translation>Er is een nieuwe versie ingeleverd nadat je dit had nagekeken.</translation>
    </message>
    <message>
        <source>&amp;Play this game</source>
        <translation>Dit spel s&amp;pelen</translation>
    </message>
    <message>
        <source>Open the function</source>
        <translation>De functie openen</translation>
    </message>
    <message>
        <source>&amp;Rename, or join two rows…</source>
        <translation>&amp;Naam wijzigen of rijen samenvoegen…</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Deze rij verwijderen</translation>
    </message>
    <message>
        <source>Your comment, for their feedback sheet</source>
        <translation>Je opmerking, voor op het feedbackblad</translation>
    </message>
    <message>
        <source>The program to mark</source>
        <translation>Het programma om na te kijken</translation>
    </message>
    <message>
        <source>The lab is checking this game…</source>
        <translation>Het lab controleert dit spel…</translation>
    </message>
    <message>
        <source>Comment for all %1</source>
        <translation>Opmerking voor alle %1</translation>
    </message>
    <message>
        <source>%1: a mark is a number from %2 to %3. You set that scale under Prepare.</source>
        <translation>%1: een cijfer is een getal van %2 tot %3. Die schaal stel je in bij Voorbereiden.</translation>
    </message>
    <message>
        <source>Write the comment first.</source>
        <translation>Schrijf eerst de opmerking.</translation>
    </message>
    <message>
        <source>All %1 learners with this fault have the comment now.</source>
        <translation>Alle %1 leerlingen met deze fout hebben de opmerking nu.</translation>
    </message>
    <message>
        <source>Rename, or give the name of the row to join</source>
        <translation>Geef een nieuwe naam, of de naam van de rij om mee samen te voegen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Opgaven</translation>
    </message>
    <message>
        <source>new version</source>
        <translation>nieuwe versie</translation>
    </message>
    <message>
        <source>%1 programs</source>
        <translation>%1 programma’s</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>geen code</translation>
    </message>
    <message>
        <source>Mark a whole class</source>
        <translation>Kijk een hele klas na</translation>
    </message>
    <message>
        <source>Drop that folder or zip here: games and result files alike.</source>
        <translation>Sleep die map of zip hierheen: spellen en resultaatbestanden mogen door elkaar.</translation>
    </message>
    <message>
        <source>Look at the evidence, give your marks, and hand back a sheet to each learner.</source>
        <translation>Bekijk het bewijs, geef je cijfers en geef elke leerling een feedbackblad terug.</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>De klas</translation>
    </message>
    <message>
        <source>Who to show</source>
        <translation>Wie je ziet</translation>
    </message>
    <message>
        <source>Marked: %1 of %2</source>
        <translation>Nagekeken: %1 van de %2</translation>
    </message>
    <message>
        <source>Reading the hand-ins…</source>
        <translation>Ingeleverd werk lezen…</translation>
    </message>
    <message>
        <source>Checking… %1 to go</source>
        <translation>Controleren… nog %1</translation>
    </message>
    <message>
        <source>Everyone (%1)</source>
        <translation>Iedereen (%1)</translation>
    </message>
    <message>
        <source>Needs your eye (%1)</source>
        <translation>Zelf bekijken (%1)</translation>
    </message>
    <message>
        <source>Not marked yet: %1</source>
        <translation>Nog niet nagekeken: %1</translation>
    </message>
    <message>
        <source>They have no mark, or one for an earlier version or another scale. A mark in brackets is only a proposal, and is not handed back.</source>
        <translation>Ze hebben geen cijfer, of een cijfer voor een eerdere versie of een andere schaal. Een cijfer tussen haakjes is alleen een voorstel en wordt niet teruggegeven.</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>Toch doorgaan</translation>
    </message>
    <message>
        <source>Wrong in %1: %2.</source>
        <translation>Fout in %1: %2.</translation>
    </message>
    <message>
        <source>Adds this comment for everyone who has this fault: %1</source>
        <translation>Voegt deze opmerking toe bij iedereen met deze fout: %1</translation>
    </message>
    <message>
        <source>with a comment</source>
        <translation>met opmerking</translation>
    </message>
    <message>
        <source>Space or a double click overrules a cell. Type a mark, or press Enter to take the one in brackets. A ? costs no marks, and a dot shows your own ruling.</source>
        <translation>Met de spatiebalk of een dubbelklik pas je een vakje aan. Typ een cijfer, of neem met Enter het cijfer tussen haakjes over. Een ? kost geen punten, en een stip is je eigen oordeel.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>Language</source>
        <translation>Taal</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Zoals het &amp;systeem</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Licht</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Donker</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Volledig &amp;scherm</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Bestand</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>A&amp;fsluiten</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Be&amp;werken</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Beel&amp;d</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Toetsen en muis</translation>
    </message>
    <message>
        <source>&amp;About Hitbox Lab</source>
        <translation>&amp;Over Hitbox Lab</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>&amp;Grotere tekst</translation>
    </message>
    <message>
        <source>&amp;Shapes</source>
        <translation>&amp;Vormen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Ontdekken</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>Check code</source>
        <translation>Code controleren</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Hoog contrast</translation>
    </message>
    <message>
        <source>New &amp;learner…</source>
        <translation>Nieuwe &amp;leerling…</translation>
    </message>
    <message>
        <source>&amp;Teacher&apos;s guide</source>
        <translation>&amp;Docentenhandleiding</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Leren</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lessen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klas</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Cijfers</translation>
    </message>
</context>
<context>
    <name>Mistake</name>
    <message>
        <source>Yes and no are swapped</source>
        <translation>Ja en nee zijn verwisseld</translation>
    </message>
    <message>
        <source>Your test finds out when the shapes are apart. A collision is the opposite.</source>
        <translation>Je code test of de vormen los liggen. Een botsing is juist het omgekeerde.</translation>
    </message>
    <message>
        <source>It always says yes</source>
        <translation>Zegt altijd ja</translation>
    </message>
    <message>
        <source>It always says no</source>
        <translation>Zegt altijd nee</translation>
    </message>
    <message>
        <source>Only one axis is tested</source>
        <translation>Er wordt maar één as getest</translation>
    </message>
    <message>
        <source>Shapes collide only if they overlap in x and also in y.</source>
        <translation>Vormen botsen alleen als ze in x én in y overlappen.</translation>
    </message>
    <message>
        <source>Radius and diameter are mixed up</source>
        <translation>Straal en diameter zijn verwisseld</translation>
    </message>
    <message>
        <source>The diameter is twice the radius. The test needs the radii.</source>
        <translation>De diameter is twee keer de straal. Voor de test heb je de stralen nodig.</translation>
    </message>
    <message>
        <source>Only one side of the comparison is squared</source>
        <translation>Wortel vergeten, of alleen de som gekwadrateerd</translation>
    </message>
    <message>
        <source>Either take the root of dx² + dy², or square the sum of the radii. Do exactly one.</source>
        <translation>Ben je de wortel vergeten? Neem de wortel van dx² + dy², óf kwadrateer de som van de stralen. Doe het niet allebei.</translation>
    </message>
    <message>
        <source>The radii are squared before they are added</source>
        <translation>De stralen worden vóór het optellen gekwadrateerd</translation>
    </message>
    <message>
        <source>(3 + 4)² is 49, but 3² + 4² is 25. Add first.</source>
        <translation>(3 + 4)² is 49, maar 3² + 4² is 25. Tel eerst op.</translation>
    </message>
    <message>
        <source>dx + dy is taken as the distance</source>
        <translation>dx + dy wordt als afstand gebruikt</translation>
    </message>
    <message>
        <source>The distance is the long side of a right triangle. Use Pythagoras.</source>
        <translation>De afstand is de schuine zijde van een rechthoekige driehoek. Gebruik Pythagoras.</translation>
    </message>
    <message>
        <source>Only one radius is used</source>
        <translation>Er wordt maar één straal gebruikt</translation>
    </message>
    <message>
        <source>Each circle reaches its own radius towards the other.</source>
        <translation>Beide stralen tellen mee. Gebruik je ze allebei?</translation>
    </message>
    <message>
        <source>The distance is compared with a fixed number</source>
        <translation>De afstand wordt met een vast getal vergeleken</translation>
    </message>
    <message>
        <source>That works for one size only. Compare with the sum of the radii.</source>
        <translation>Dat werkt maar voor één grootte. Vergelijk met de som van de stralen.</translation>
    </message>
    <message>
        <source>The circles are tested as squares</source>
        <translation>De cirkels worden als vierkanten getest</translation>
    </message>
    <message>
        <source>A square has corners where the circle has none. Use the distance between the centres.</source>
        <translation>Een vierkant heeft hoeken en een cirkel niet. Gebruik de afstand tussen de middelpunten.</translation>
    </message>
    <message>
        <source>It tests whether numbers are equal</source>
        <translation>Er wordt getest of getallen gelijk zijn</translation>
    </message>
    <message>
        <source>^ is not a power</source>
        <translation>^ is geen macht</translation>
    </message>
    <message>
        <source>Write dx ** 2 or dx * dx.</source>
        <translation>Een kwadraat schrijf je als dx * dx of dx ** 2.</translation>
    </message>
    <message>
        <source>Only corners are tested</source>
        <translation>Alleen hoeken worden getest</translation>
    </message>
    <message>
        <source>It tests whether one is wholly inside the other</source>
        <translation>Er wordt getest of de een helemaal in de ander ligt</translation>
    </message>
    <message>
        <source>A small overlap is a collision too. Compare each edge with the opposite edge of the other.</source>
        <translation>Een kleine overlap is ook een botsing. Vergelijk elke rand met de tegenoverliggende rand van de ander.</translation>
    </message>
    <message>
        <source>One size is used for both rectangles</source>
        <translation>Eén afmeting wordt voor beide rechthoeken gebruikt</translation>
    </message>
    <message>
        <source>Each rectangle has its own width and its own height.</source>
        <translation>Elke rechthoek heeft een eigen breedte en een eigen hoogte.</translation>
    </message>
    <message>
        <source>Width and height are mixed up</source>
        <translation>Breedte en hoogte zijn verwisseld</translation>
    </message>
    <message>
        <source>The width goes with x, and the height with y.</source>
        <translation>De horizontale afmeting hoort bij x, de verticale bij y.</translation>
    </message>
    <message>
        <source>The corner is taken for the centre</source>
        <translation>De hoek wordt als middelpunt gebruikt</translation>
    </message>
    <message>
        <source>x and y are the top-left corner. If yours are the centre, change the reading.</source>
        <translation>x en y zijn de linkerbovenhoek. Bedoel jij het middelpunt? Geef dat dan aan met “Aanpassen…”.</translation>
    </message>
    <message>
        <source>“And” and “or” are swapped</source>
        <translation>“and” en “or” zijn verwisseld</translation>
    </message>
    <message>
        <source>One gap is enough to be apart. For a collision, all four conditions must hold.</source>
        <translation>Ruimte aan één kant is genoeg: dan liggen ze los. Voor een botsing moeten alle vier de voorwaarden waar zijn.</translation>
    </message>
    <message>
        <source>Only half of the condition is negated</source>
        <translation>De voorwaarde is maar half omgekeerd</translation>
    </message>
    <message>
        <source>y is taken to point up</source>
        <translation>Rekent alsof y omhoog loopt</translation>
    </message>
    <message>
        <source>On a screen y points down, so the bottom edge is at y plus the height.</source>
        <translation>Op een scherm loopt y omlaag, dus de onderrand ligt op y plus de hoogte.</translation>
    </message>
    <message>
        <source>There are four: for the right, the left, the bottom and the top.</source>
        <translation>Je hebt vier voorwaarden nodig: voor rechts, links, onder en boven.</translation>
    </message>
    <message>
        <source>A comparison is the wrong way round</source>
        <translation>Een vergelijking staat verkeerd om</translation>
    </message>
    <message>
        <source>Read each &lt; and &gt; aloud, and check it against the picture.</source>
        <translation>Lees elke &lt; en &gt; hardop en kijk of het klopt met de tekening.</translation>
    </message>
    <message>
        <source>An x is compared with a y</source>
        <translation>Een x wordt met een y vergeleken</translation>
    </message>
    <message>
        <source>Left and right go with x; top and bottom go with y.</source>
        <translation>Voor links en rechts gebruik je x, voor boven en onder y.</translation>
    </message>
    <message>
        <source>A number of the wrong rectangle is used</source>
        <translation>Een getal komt van de verkeerde rechthoek</translation>
    </message>
    <message>
        <source>Each comparison needs one edge of each rectangle. Check every 1 and 2.</source>
        <translation>In elke vergelijking hoort van elke rechthoek één rand. Kijk elke 1 en 2 in je code na.</translation>
    </message>
    <message>
        <source>The wrong edges are compared</source>
        <translation>De verkeerde randen worden vergeleken</translation>
    </message>
    <message>
        <source>A right edge goes with the other&apos;s left edge, and a bottom edge with the other&apos;s top edge.</source>
        <translation>Een rechterrand hoort bij de linkerrand van de ander, en een onderrand bij de bovenrand.</translation>
    </message>
    <message>
        <source>One side of “and” or “or” is not a comparison</source>
        <translation>Aan één kant van “and” of “or” staat geen vergelijking</translation>
    </message>
    <message>
        <source>Conditions are joined with a comma</source>
        <translation>Voorwaarden zijn met een komma verbonden</translation>
    </message>
    <message>
        <source>Whole tuples are compared</source>
        <translation>Hele tuples worden vergeleken</translation>
    </message>
    <message>
        <source>= stands where a comparison should</source>
        <translation>Er staat = waar een vergelijking hoort</translation>
    </message>
    <message>
        <source>A single = stores a value. To compare, write ==, &lt;= or &gt;=.</source>
        <translation>Met één = sla je een waarde op. Vergelijken doe je met ==, &lt;= of &gt;=.</translation>
    </message>
    <message>
        <source>a &lt; b &lt; c does not work in JavaScript</source>
        <translation>a &lt; b &lt; c werkt niet in JavaScript</translation>
    </message>
    <message>
        <source>Write a &lt; b &amp;&amp; b &lt; c.</source>
        <translation>Schrijf a &lt; b &amp;&amp; b &lt; c.</translation>
    </message>
    <message>
        <source>The examples are written into the code</source>
        <translation>De voorbeelden staan vast in de code</translation>
    </message>
    <message>
        <source>The test must work for any numbers, also ones that you have not seen.</source>
        <translation>Je test moet met alle getallen werken, niet alleen met die uit de voorbeelden.</translation>
    </message>
    <message>
        <source>The answer is a text, not true or false</source>
        <translation>Het antwoord is een tekst in plaats van true of false</translation>
    </message>
    <message>
        <source>Leave out the quotes. In an if, even the text &quot;False&quot; counts as true.</source>
        <translation>Laat de aanhalingstekens weg. In een if telt zelfs de tekst &quot;False&quot; als waar.</translation>
    </message>
    <message>
        <source>The answer is printed, not returned</source>
        <translation>Het antwoord wordt geprint, niet teruggegeven</translation>
    </message>
    <message>
        <source>The game cannot read what is printed. Use return.</source>
        <translation>Het spel kan niet lezen wat er geprint wordt. Gebruik return.</translation>
    </message>
    <message>
        <source>It can end without a return</source>
        <translation>De functie kan eindigen zonder return</translation>
    </message>
    <message>
        <source>Every way through the function must end in a return with a value.</source>
        <translation>Zorg dat je functie in alle gevallen met return een waarde teruggeeft.</translation>
    </message>
    <message>
        <source>The rule for touching is overlooked</source>
        <translation>Niet gelet op de afspraak over precies raken</translation>
    </message>
    <message>
        <source>If touching counts, equal is a collision too. If not, it is none.</source>
        <translation>Als precies raken meetelt, is het ook een botsing als de twee getallen gelijk zijn. Anders niet.</translation>
    </message>
    <message>
        <source>The root is forgotten</source>
        <translation>De wortel is vergeten</translation>
    </message>
    <message>
        <source>dx² + dy² is the square of the distance. Take its root.</source>
        <translation>dx² + dy² is het kwadraat van de afstand. Neem daar de wortel van.</translation>
    </message>
    <message>
        <source>The distance is taken between the edges</source>
        <translation>De afstand is tussen de randen gemeten</translation>
    </message>
    <message>
        <source>The distance runs from one centre to the other.</source>
        <translation>De afstand loopt van middelpunt tot middelpunt.</translation>
    </message>
    <message>
        <source>A condition is missing or has no effect</source>
        <translation>Een voorwaarde ontbreekt of doet niets</translation>
    </message>
    <message>
        <source>The conditions are joined in the wrong way</source>
        <translation>De voorwaarden zijn verkeerd gecombineerd</translation>
    </message>
    <message>
        <source>You compare the correct edges. Check each “and”, “or” and “not”, and the brackets.</source>
        <translation>Je vergelijkt de goede randen. Kijk elke “and” (&amp;&amp;), “or” (||) en “not” (!) na, en ook de haakjes.</translation>
    </message>
    <message>
        <source>Moving both shapes together changes the answer</source>
        <translation>Het antwoord verandert als beide vormen samen opschuiven</translation>
    </message>
    <message>
        <source>Texts are compared, not numbers</source>
        <translation>Er worden teksten vergeleken, geen getallen</translation>
    </message>
    <message>
        <source>Follow your code for two shapes that are far apart. Which line should say no, and why does it not?</source>
        <translation>Volg je code voor twee vormen die ver uit elkaar liggen. Welke regel moet nee zeggen, en waarom doet hij dat niet?</translation>
    </message>
    <message>
        <source>Whether two numbers are equal does not tell if shapes overlap. Ask which edge lies before which.</source>
        <translation>Of twee getallen gelijk zijn, zegt niet of vormen overlappen. Test met &lt; of &gt; welke rand vóór de andere ligt.</translation>
    </message>
    <message>
        <source>Follow your code for two shapes that overlap. Which line should say yes, and why does it not?</source>
        <translation>Volg je code voor twee vormen die overlappen. Welke regel moet ja zeggen, en waarom doet hij dat niet?</translation>
    </message>
    <message>
        <source>Each side of “and” or “or” needs a comparison of its own: “a and b &lt; c” does not compare a with c.</source>
        <translation>Aan elke kant van “and” of “or” hoort een eigen vergelijking: “a and b &lt; c” vergelijkt a niet met c.</translation>
    </message>
    <message>
        <source>For a collision, all four questions must say yes: use “and”. To be apart, one gap is enough: use “or”.</source>
        <translation>Voor een botsing moet het antwoord op alle vier de vragen ja zijn: gebruik “and”. Om los te liggen is één tussenruimte genoeg: gebruik “or”.</translation>
    </message>
    <message>
        <source>Only how the shapes lie to each other should count. Compare an edge of one with an edge of the other.</source>
        <translation>Het gaat er alleen om hoe de vormen ten opzichte van elkaar liggen. Vergelijk een rand van de ene met een rand van de andere.</translation>
    </message>
    <message>
        <source>A comma does not join conditions. Write “and” or “or”, whichever you mean.</source>
        <translation>Met een komma verbind je geen voorwaarden. Bedoel je “and” of “or”? Schrijf dat dan op die plek.</translation>
    </message>
    <message>
        <source>What stands in quotes, or comes from str(), is a text and no number. Take the numbers from the function&apos;s parameters.</source>
        <translation>Wat tussen aanhalingstekens staat of uit str() komt, is tekst en geen getal. Haal de getallen uit de parameters van de functie.</translation>
    </message>
    <message>
        <source>A whole tuple, a pair such as (x, y) or a slice such as a[0:2] is not one number. Compare single numbers, such as a[0] with b[2].</source>
        <translation>Een hele tuple, een paar zoals (x, y) of een slice zoals a[0:2] is niet één getal. Vergelijk losse getallen, zoals a[0] met b[2].</translation>
    </message>
    <message>
        <source>A parameter is overwritten</source>
        <translation>Een parameter wordt overschreven</translation>
    </message>
    <message>
        <source>The parameter already holds the shape. Leave out the line that gives it another value.</source>
        <translation>In de parameter staat de vorm al. Laat de regel weg die hem een andere waarde geeft.</translation>
    </message>
    <message>
        <source>Rectangles can overlap without a corner of one being inside the other. Compare edges.</source>
        <translation>Rechthoeken kunnen overlappen zonder dat een hoek van de ene in de andere ligt. Vergelijk de randen.</translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>It moved right, so its right side hit %1.</source>
        <translation>Hij ging naar rechts, dus zijn rechterkant botst met %1.</translation>
    </message>
    <message>
        <source>It moved left, so its left side hit %1.</source>
        <translation>Hij ging naar links, dus zijn linkerkant botst met %1.</translation>
    </message>
    <message>
        <source>It moved down, so its bottom hit %1.</source>
        <translation>Hij ging omlaag, dus zijn onderkant botst met %1.</translation>
    </message>
    <message>
        <source>It moved up, so its top hit %1.</source>
        <translation>Hij ging omhoog, dus zijn bovenkant botst met %1.</translation>
    </message>
    <message>
        <source>It overlaps %1, but did not move along this axis.</source>
        <translation>Hij overlapt met %1, maar bewoog niet langs deze as.</translation>
    </message>
    <message>
        <source>%1 hits nothing.</source>
        <translation>%1 botst nergens mee.</translation>
    </message>
    <message>
        <source>%1 hits %2.</source>
        <translation>%1 botst met %2.</translation>
    </message>
    <message>
        <source>The speed of %1 goes from %2 to %3.</source>
        <translation>De snelheid van %1 gaat van %2 naar %3.</translation>
    </message>
    <message>
        <source>It is not moved out. If it still hits in the next frame, it flips again.</source>
        <translation>Hij wordt er niet uit geduwd. Botst hij in het volgende frame nog, dan keert hij weer om.</translation>
    </message>
    <message>
        <source>It is not heading inward, or too slowly to count, so no speed changes.</source>
        <translation>Hij beweegt niet naar de ander toe, of zo langzaam dat het niet telt. De snelheden blijven dus zoals ze zijn.</translation>
    </message>
    <message>
        <source>Gravity adds %1, so vy is %2.</source>
        <translation>Door de zwaartekracht komt er %1 bij, dus vy is %2.</translation>
    </message>
    <message>
        <source>%1 stays at %2.</source>
        <translation>%1 blijft op %2.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 gaat van %2 naar %3.</translation>
    </message>
    <message>
        <source>First only x: from %1 to %2.</source>
        <translation>Eerst alleen x: van %1 naar %2.</translation>
    </message>
    <message>
        <source>Then only y: from %1 to %2.</source>
        <translation>Dan alleen y: van %1 naar %2.</translation>
    </message>
    <message>
        <source>The whole move is undone, in x and in y alike: back to %1.</source>
        <translation>De hele beweging wordt teruggedraaid, in x én in y: terug naar %1.</translation>
    </message>
    <message>
        <source>It is pushed out the shortest way, to %1.</source>
        <translation>Hij wordt er langs de kortste weg uit geduwd, naar %1.</translation>
    </message>
    <message>
        <source>Only x is put back: from %1 to %2.</source>
        <translation>Alleen x gaat terug: van %1 naar %2.</translation>
    </message>
    <message>
        <source>Only y is put back: from %1 to %2. Now vy is %3.</source>
        <translation>Alleen y gaat terug: van %1 naar %2. Nu is vy %3.</translation>
    </message>
    <message>
        <source>It was hit in the previous frame too, so this costs no life.</source>
        <translation>In het vorige frame was er ook al een botsing, dus dit kost geen leven.</translation>
    </message>
    <message>
        <source>The lives go from %1 to %2.</source>
        <translation>Het aantal levens gaat van %1 naar %2.</translation>
    </message>
    <message>
        <source>Both are marked, and stay in their lists for now.</source>
        <translation>Ze worden allebei gemarkeerd, en blijven nog even in hun lijst.</translation>
    </message>
    <message>
        <source>Both are removed at once. Any bullet after this one moves up a place in the list.</source>
        <translation>Ze worden allebei meteen verwijderd. Elke kogel erna schuift een plek op in de lijst.</translation>
    </message>
    <message>
        <source>The loop goes on to the next place. So %1, which moved up, gets no test in this frame.</source>
        <translation>De lus gaat naar de volgende plek. %1 is net opgeschoven en wordt in dit frame dus niet getest.</translation>
    </message>
    <message>
        <source>The loop is done, so what was marked can go.</source>
        <translation>De lus is klaar, dus wat gemarkeerd is kan weg.</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>ervoor %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>erna %1</translation>
    </message>
</context>
<context>
    <name>NearestEdge</name>
    <message>
        <source>How far along the line is the centre? Keep that between 0 (the start) and 1 (the end).</source>
        <translation>Hoe ver langs de lijn ligt het middelpunt? Houd dat tussen 0 (het begin) en 1 (het eind).</translation>
    </message>
    <message>
        <source>The nearest point is that far from the start</source>
        <translation>Het dichtstbijzijnde punt ligt zo ver van het begin</translation>
    </message>
    <message>
        <source>From the centre to that point</source>
        <translation>Van het middelpunt naar dat punt</translation>
    </message>
    <message>
        <source>Is the distance less than or equal to the radius?</source>
        <translation>Is de afstand kleiner dan of gelijk aan de straal?</translation>
    </message>
    <message>
        <source>Is the distance less than the radius?</source>
        <translation>Is de afstand kleiner dan de straal?</translation>
    </message>
    <message>
        <source>Each edge is tested as a segment. The rows show the nearest one.</source>
        <translation>Elke rand wordt als lijnstuk getest. De rijen tonen de dichtstbijzijnde.</translation>
    </message>
    <message>
        <source>Is the centre in the polygon: on the same side of every edge?</source>
        <translation>Ligt het middelpunt in de veelhoek: aan dezelfde kant van elke rand?</translation>
    </message>
    <message>
        <source>Is at least one of the two answers YES?</source>
        <translation>Is minstens één van de twee antwoorden JA?</translation>
    </message>
</context>
<context>
    <name>NearestPoint</name>
    <message>
        <source>Keep the centre&apos;s x between the left and right edges</source>
        <translation>Houd de x van het middelpunt tussen de randen</translation>
    </message>
    <message>
        <source>Keep the centre&apos;s y between the top and bottom edges</source>
        <translation>Houd de y van het middelpunt tussen de randen</translation>
    </message>
    <message>
        <source>Is the distance less than or equal to the radius?</source>
        <translation>Is de afstand kleiner dan of gelijk aan de straal?</translation>
    </message>
    <message>
        <source>Is the distance less than the radius?</source>
        <translation>Is de afstand kleiner dan de straal?</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Typ een geheel getal van %1 tot en met %2.</translation>
    </message>
    <message>
        <source>“%1” is unclear. Type a whole number with no points, commas or spaces.</source>
        <translation>“%1” is onduidelijk. Typ een geheel getal zonder punten, komma&apos;s of spaties.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. The lab works without decimals.</source>
        <translation>“%1” is geen geheel getal. Ik reken hier zonder decimalen.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type digits only, such as 40.</source>
        <translation>“%1” is geen getal. Typ alleen cijfers, zoals 40.</translation>
    </message>
    <message>
        <source>%1 is out of range. Type a whole number from %2 to %3.</source>
        <translation>%1 valt buiten het bereik. Typ een geheel getal van %2 tot en met %3.</translation>
    </message>
    <message>
        <source>(%1, %2)</source>
        <extracomment>A point with decimals. Use a semicolon in a language that has a decimal comma.</extracomment>
        <translation>(%1; %2)</translation>
    </message>
    <message>
        <source>The size is odd, so the centre must end in a half, such as %1.</source>
        <translation>De afmeting is oneven, dus het middelpunt moet op een half eindigen, zoals %1.</translation>
    </message>
    <message>
        <source>Type a number below 10000, such as 12 or %1.</source>
        <translation>Typ een getal onder de 10000, zoals 12 of %1.</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Touching counts</source>
        <translation>Precies raken telt mee</translation>
    </message>
    <message>
        <source>Is it a collision when the shapes only just touch?</source>
        <translation>Is het al een botsing als de vormen elkaar precies raken?</translation>
    </message>
    <message>
        <source>It takes two shapes to collide. Add a circle or a rectangle.</source>
        <translation>Voor een botsing zijn twee vormen nodig. Voeg een cirkel of een rechthoek toe.</translation>
    </message>
    <message>
        <source>Collision or not?</source>
        <translation>Botsing of niet?</translation>
    </message>
    <message>
        <source>Click a row to reveal its answer.</source>
        <translation>Klik op een rij voor het antwoord.</translation>
    </message>
    <message>
        <source>As circles</source>
        <translation>Als cirkels</translation>
    </message>
    <message>
        <source>As rectangles</source>
        <translation>Als rechthoeken</translation>
    </message>
    <message>
        <source>Work out each row.</source>
        <translation>Reken elke rij zelf uit.</translation>
    </message>
    <message>
        <source>Shape 1 is %1, shape 2 is %2.</source>
        <translation>Vorm 1 is %1, vorm 2 is %2.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Uitkomst</translation>
    </message>
    <message>
        <source>The working follows your answer.</source>
        <translation>Na je antwoord zie je de uitwerking.</translation>
    </message>
    <message>
        <source>The lab has no working or code for this pair of shapes.</source>
        <translation>Voor deze twee vormen heb ik geen uitwerking of code.</translation>
    </message>
</context>
<context>
    <name>Passing</name>
    <message>
        <source>Do they collide in frame %1?</source>
        <translation>Botsen ze in frame %1?</translation>
    </message>
    <message>
        <source>met here</source>
        <translation>hier botsen ze</translation>
    </message>
    <message>
        <source>Along the whole path</source>
        <translation>Over de hele baan</translation>
    </message>
    <message>
        <source>The test per frame missed this hit.</source>
        <translation>De test per frame miste deze botsing.</translation>
    </message>
    <message>
        <source>Once per frame</source>
        <translation>Eén keer per frame</translation>
    </message>
    <message>
        <source>A game tests only where the shapes are in each frame. A swept test follows the whole path between two frames.</source>
        <translation>Een spel test alleen waar de vormen in elk frame zijn. Een baantest volgt de hele baan tussen twee frames.</translation>
    </message>
    <message>
        <source>Do they collide anywhere on the path in between?</source>
        <translation>Botsen ze ergens op de baan daartussen?</translation>
    </message>
    <message>
        <source>Where they first touch</source>
        <translation>Waar ze elkaar voor het eerst raken</translation>
    </message>
    <message>
        <source>After %1 of the step, with %2 at %3.</source>
        <translation>Op %1 van de baan, met %2 op %3.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The picture is larger than the limit of %1 kB.</source>
        <translation>Ik kan afbeeldingen tot %1 kB openen, en deze is groter.</translation>
    </message>
    <message>
        <source>This is not a PNG picture. Save it as a PNG, with a transparent background.</source>
        <translation>Dit is geen PNG-afbeelding. Sla hem op als PNG, met een doorzichtige achtergrond.</translation>
    </message>
    <message>
        <source>The picture is %1 by %2 pixels, and the limit is %3 by %3.</source>
        <translation>De afbeelding is %1 bij %2 pixels, en het maximum is %3 bij %3.</translation>
    </message>
    <message>
        <source>The picture is damaged, and cannot be read.</source>
        <translation>De afbeelding is beschadigd en kan niet worden gelezen.</translation>
    </message>
    <message>
        <source>The picture has no visible pixels.</source>
        <translation>De afbeelding heeft geen zichtbare pixels.</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Ruimteschip</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rots</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Spook</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Ster</translation>
    </message>
    <message>
        <source>A scene holds at most %1 different pictures.</source>
        <translation>In een situatie passen hoogstens %1 verschillende afbeeldingen.</translation>
    </message>
    <message>
        <source>A hitbox on a picture</source>
        <translation>Een hitbox op een afbeelding</translation>
    </message>
    <message>
        <source>Why am I hit without being touched?</source>
        <translation>Waarom ben ik af zonder dat iets me raakt?</translation>
    </message>
    <message>
        <source>From the corner of the picture of %1 to its hitbox&apos;s centre</source>
        <translation>Van de hoek van de afbeelding van %1 naar het middelpunt van de hitbox</translation>
    </message>
    <message>
        <source>From the corner of the picture of %1 to its hitbox&apos;s corner</source>
        <translation>Van de hoek van de afbeelding van %1 naar de hoek van de hitbox</translation>
    </message>
    <message>
        <source>A picture is given by its top-left corner.</source>
        <translation>De positie van een afbeelding is de linkerbovenhoek.</translation>
    </message>
    <message>
        <source>They touch without a hit: the hitbox misses part of the picture.</source>
        <translation>Ze raken elkaar zonder botsing: een deel van de afbeelding valt buiten de hitbox.</translation>
    </message>
    <message>
        <source>A hit without touching: the hitbox sticks out of the picture.</source>
        <translation>Een botsing terwijl ze elkaar niet raken: de hitbox steekt buiten de afbeelding uit.</translation>
    </message>
    <message>
        <source>Do the hitboxes collide? This is what the game tests.</source>
        <translation>Botsen de hitboxen? Dit is wat het spel test.</translation>
    </message>
    <message>
        <source>Do the visible pixels collide? This is what the player sees.</source>
        <translation>Botsen de zichtbare pixels? Dit is wat de speler ziet.</translation>
    </message>
    <message>
        <source>Hitbox and picture</source>
        <translation>Hitbox en afbeelding</translation>
    </message>
    <message>
        <source>Where the hitbox and the visible pixels disagree</source>
        <translation>Waar de hitbox en de zichtbare pixels een ander antwoord geven</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>A&amp;fbeelding</translation>
    </message>
    <message>
        <source>&amp;Fit to the pixels</source>
        <translation>&amp;Passend maken</translation>
    </message>
    <message>
        <source>&amp;Move only the hitbox</source>
        <translation>Alleen de &amp;hitbox verplaatsen</translation>
    </message>
    <message>
        <source>&amp;Remove the picture</source>
        <translation>Afbeelding &amp;verwijderen</translation>
    </message>
    <message>
        <source>A picture goes on a circle or an upright rectangle. Select one first.</source>
        <translation>Een afbeelding kan alleen op een cirkel of een niet-gedraaide rechthoek. Selecteer er eerst een.</translation>
    </message>
    <message>
        <source>With this picture the scene would be larger than the limit of %1 MB.</source>
        <translation>Met deze afbeelding zou de situatie groter worden dan het maximum van %1 MB.</translation>
    </message>
    <message>
        <source>The lab cannot read this kind of picture. Save it as a PNG.</source>
        <translation>Het lab kan dit soort afbeelding niet lezen. Sla haar op als PNG.</translation>
    </message>
    <message>
        <source>From a &amp;picture file…</source>
        <translation>Uit een &amp;afbeeldingsbestand…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Afbeeldingen</translation>
    </message>
    <message>
        <source>%1% empty, %2% sticks out</source>
        <translation>%1% leeg, %2% steekt uit</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>balls</source>
        <translation>ballen</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>snelheid</translation>
    </message>
    <message>
        <source>size</source>
        <translation>grootte</translation>
    </message>
    <message>
        <source>game no.</source>
        <translation>spel nr.</translation>
    </message>
    <message>
        <source>best: %1 s</source>
        <translation>record: %1 s</translation>
    </message>
    <message>
        <source>time survived</source>
        <translation>volgehouden</translation>
    </message>
    <message>
        <source>Drag a round knob to set the speed.</source>
        <translation>Sleep een rondje om de snelheid te kiezen.</translation>
    </message>
    <message>
        <source>tests: %1</source>
        <translation>tests: %1</translation>
    </message>
    <message>
        <source>stop the game</source>
        <translation>stop het spel</translation>
    </message>
    <message>
        <source>for each ball:</source>
        <translation>voor elke bal:</translation>
    </message>
    <message>
        <source>for each other shape:</source>
        <translation>voor elke andere vorm:</translation>
    </message>
    <message>
        <source>if it hits %1:</source>
        <translation>als die botst met %1:</translation>
    </message>
    <message>
        <source>in every frame:</source>
        <translation>in elk frame:</translation>
    </message>
    <message>
        <source>move, and bounce off the walls</source>
        <translation>beweeg, en stuiter tegen de muren</translation>
    </message>
    <message>
        <source>draw everything</source>
        <translation>teken alles</translation>
    </message>
    <message>
        <source>&amp;Explore this frame</source>
        <translation>&amp;Dit frame bekijken</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ontwijken</translation>
    </message>
    <message>
        <source>Two rectangles</source>
        <translation>Twee rechthoeken</translation>
    </message>
    <message>
        <source>Passing through</source>
        <translation>Erdoorheen</translation>
    </message>
    <message>
        <source>A ball and a wall</source>
        <translation>Een bal en een muur</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>Twee ballen</translation>
    </message>
    <message>
        <source>A block and a wall</source>
        <translation>Een blok en een muur</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Tijdlijn</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauze</translation>
    </message>
    <message>
        <source>&amp;Again</source>
        <translation>&amp;Opnieuw</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Verder</translation>
    </message>
    <message>
        <source>Back to the &amp;beginning</source>
        <translation>Terug naar het &amp;begin</translation>
    </message>
    <message>
        <source>P&amp;revious frame</source>
        <translation>Vo&amp;rig frame</translation>
    </message>
    <message>
        <source>Next &amp;frame</source>
        <translation>Volgend &amp;frame</translation>
    </message>
    <message>
        <source>Next &amp;line</source>
        <translation>Volgende re&amp;gel</translation>
    </message>
    <message>
        <source>Slo&amp;w</source>
        <translation>&amp;Langzaam</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>frame %1</translation>
    </message>
    <message>
        <source>Step through a &amp;hit</source>
        <translation>Botsing stap voor s&amp;tap</translation>
    </message>
    <message>
        <source>&amp;On a hit</source>
        <translation>Bij een botsin&amp;g</translation>
    </message>
    <message>
        <source>The usual bug</source>
        <translation>De bekende fout</translation>
    </message>
    <message>
        <source>The cure</source>
        <translation>De oplossing</translation>
    </message>
    <message>
        <source>There has been no hit to step through. Play until there is one.</source>
        <translation>Er is nog geen botsing om stap voor stap te bekijken. Speel tot er een is.</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>botsingen</translation>
    </message>
    <message>
        <source>The bug: %1</source>
        <translation>De fout: %1</translation>
    </message>
    <message>
        <source>The cure: %1</source>
        <translation>De oplossing: %1</translation>
    </message>
    <message>
        <source>%1 Go on with “Next line”.</source>
        <translation>%1 Ga verder met “Volgende regel”.</translation>
    </message>
    <message>
        <source>The test appears here when a bullet has its turn.</source>
        <translation>De test verschijnt hier als een kogel aan de beurt is.</translation>
    </message>
    <message>
        <source>Click the ghost, then dodge with the mouse or the arrow keys.</source>
        <translation>Klik op het spook, en ontwijk dan met de muis of de pijltjestoetsen.</translation>
    </message>
    <message>
        <source>Pause to see the test of one frame.</source>
        <translation>Pauzeer om de test van één frame te zien.</translation>
    </message>
    <message>
        <source>&amp;Copy the cure</source>
        <translation>Oplossing &amp;kopiëren</translation>
    </message>
    <message>
        <source>The cure is copied, as a whole game for %1 that runs as it is.</source>
        <translation>De oplossing is gekopieerd, als een heel spel voor %1 dat meteen werkt.</translation>
    </message>
    <message>
        <source>Or just play, and watch the game loop</source>
        <translation>Of speel gewoon, en kijk wat er in elk frame gebeurt</translation>
    </message>
    <message>
        <source>My game has a problem</source>
        <translation>Mijn spel heeft een probleem</translation>
    </message>
    <message>
        <source>My own scene</source>
        <translation>Mijn eigen situatie</translation>
    </message>
    <message>
        <source>All &amp;games</source>
        <translation>&amp;Alle spellen</translation>
    </message>
    <message>
        <source>The bold lines make the difference.</source>
        <translation>De vette regels maken het verschil.</translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>Is %1 to the right of the left edge of %2, or on it?</source>
        <translation>Ligt %1 rechts van de linkerrand van %2, of erop?</translation>
    </message>
    <message>
        <source>Is %1 to the right of the left edge of %2?</source>
        <translation>Ligt %1 rechts van de linkerrand van %2?</translation>
    </message>
    <message>
        <source>Is %1 to the left of the right edge of %2, or on it?</source>
        <translation>Ligt %1 links van de rechterrand van %2, of erop?</translation>
    </message>
    <message>
        <source>Is %1 to the left of the right edge of %2?</source>
        <translation>Ligt %1 links van de rechterrand van %2?</translation>
    </message>
    <message>
        <source>Is %1 below the top edge of %2, or on it?</source>
        <translation>Ligt %1 onder de bovenrand van %2, of erop?</translation>
    </message>
    <message>
        <source>Is %1 below the top edge of %2?</source>
        <translation>Ligt %1 onder de bovenrand van %2?</translation>
    </message>
    <message>
        <source>Is %1 above the bottom edge of %2, or on it?</source>
        <translation>Ligt %1 boven de onderrand van %2, of erop?</translation>
    </message>
    <message>
        <source>Is %1 above the bottom edge of %2?</source>
        <translation>Ligt %1 boven de onderrand van %2?</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>“%1” is not a class code. Check each character.</source>
        <translation>“%1” is geen klascode. Controleer elk teken.</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Klascode</translation>
    </message>
    <message>
        <source>Circles and rectangles</source>
        <translation>Cirkels en rechthoeken</translation>
    </message>
    <message>
        <source>Enter a class &amp;code…</source>
        <translation>&amp;Klascode invoeren…</translation>
    </message>
    <message>
        <source>&amp;Save my result…</source>
        <translation>Mijn resultaat op&amp;slaan…</translation>
    </message>
    <message>
        <source>Practise freely</source>
        <translation>Vrij oefenen</translation>
    </message>
    <message>
        <source>%1 · this kind once more</source>
        <translation>%1 · nog zo’n opgave</translation>
    </message>
    <message>
        <source>%1 · question %2 of %3</source>
        <translation>%1 · opgave %2 van %3</translation>
    </message>
    <message>
        <source>Finished! Right answers: %1 of %2.</source>
        <translation>Klaar! Goede antwoorden: %1 van de %2.</translation>
    </message>
    <message>
        <source>Save your result and hand the file to your teacher. After that you can go on practising, starting with what went wrong.</source>
        <translation>Sla je resultaat op en lever het bestand in bij je docent. Daarna kun je verder oefenen, te beginnen met wat fout ging.</translation>
    </message>
    <message>
        <source>The code from your teacher</source>
        <translation>De code van je docent</translation>
    </message>
    <message>
        <source>Save your answers to the previous class code?</source>
        <translation>Je antwoorden bij de vorige klascode opslaan?</translation>
    </message>
    <message>
        <source>Save my result</source>
        <translation>Mijn resultaat opslaan</translation>
    </message>
    <message>
        <source>Hitbox Lab result</source>
        <translation>Resultaat van Hitbox Lab</translation>
    </message>
    <message>
        <source>The result was not saved. Your answers are still here, so you can save them somewhere else.</source>
        <translation>Het resultaat is niet opgeslagen. Je antwoorden zijn er nog, dus je kunt ze ergens anders opslaan.</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Antwoord nakijken</translation>
    </message>
    <message>
        <source>The working appears here once you have chosen.</source>
        <translation>De uitwerking verschijnt hier als je hebt gekozen.</translation>
    </message>
    <message>
        <source>What the questions are about</source>
        <translation>Waar de opgaven over gaan</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jouw beurt</translation>
    </message>
    <message>
        <source>A distance is never negative.</source>
        <translation>Een afstand is nooit negatief.</translation>
    </message>
    <message>
        <source>Class code %1, answers so far: %2</source>
        <translation>Klascode %1, antwoorden tot nu toe: %2</translation>
    </message>
    <message>
        <source>A class code has six or nine letters and digits.</source>
        <translation>Een klascode heeft zes of negen letters en cijfers.</translation>
    </message>
    <message>
        <source>Try each choice in your head: first on shapes that are far apart, and then on shapes that only just touch.</source>
        <translation>Probeer elke keuze in je hoofd: eerst met vormen die ver uit elkaar liggen, en dan met vormen die elkaar precies raken.</translation>
    </message>
    <message>
        <source>Find dx and dy first. Square both, add them, and take the root.</source>
        <translation>Zoek eerst dx en dy. Kwadrateer ze allebei, tel op en neem de wortel.</translation>
    </message>
    <message>
        <source>Work out how far apart the centres must be. Then look for a dx and a dy whose squares add up to the square of that.</source>
        <translation>Reken uit hoe ver de middelpunten uit elkaar moeten liggen. Zoek dan een dx en een dy waarvan de kwadraten samen het kwadraat daarvan zijn.</translation>
    </message>
    <message>
        <source>Work out the distance between the centres with Pythagoras, and compare it with the two radii added up.</source>
        <translation>Reken met Pythagoras de afstand tussen de middelpunten uit, en vergelijk die met de som van de stralen.</translation>
    </message>
    <message>
        <source>The right edge is x plus the width, and the bottom edge is y plus the height. Work those out for both rectangles, and go through the rows one by one.</source>
        <translation>De rechterrand is x plus de breedte, en de onderrand is y plus de hoogte. Reken die uit voor beide rechthoeken, en loop de rijen een voor een langs.</translation>
    </message>
    <message>
        <source>Rounds of five, or the questions of a class code.</source>
        <translation>Rondes van vijf, of de opgaven van een klascode.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Niveau %1 van %2</translation>
    </message>
    <message>
        <source>With four right you go up a level. The next round starts with what you found hard.</source>
        <translation>Met vier goed ga je een niveau omhoog. De volgende ronde begint met wat je lastig vond.</translation>
    </message>
    <message>
        <source>You go up to level %1.</source>
        <translation>Je gaat naar niveau %1.</translation>
    </message>
    <message>
        <source>This is the highest level.</source>
        <translation>Dit is het hoogste niveau.</translation>
    </message>
    <message>
        <source>Round over! Right at the first try: %1 of %2.</source>
        <translation>Ronde klaar! In één keer goed: %1 van de %2.</translation>
    </message>
    <message>
        <source>First and last name</source>
        <translation>Voor- en achternaam</translation>
    </message>
    <message>
        <source>Try again with other numbers</source>
        <translation>Opnieuw met andere getallen</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Test once per frame</source>
        <translation>Eén test per frame</translation>
    </message>
    <message>
        <source>Start, and watch the fast shape jump over the other between two frames.</source>
        <translation>Start, en kijk hoe de snelle vorm tussen twee frames over de andere heen springt.</translation>
    </message>
    <message>
        <source>Test in small steps</source>
        <translation>In kleine stappen testen</translation>
    </message>
    <message>
        <source>The move is cut into ten steps, each with a test. A shape that is faster still needs more steps.</source>
        <translation>De beweging wordt in tien stappen verdeeld, elk met een test. Een nog snellere vorm heeft meer stappen nodig.</translation>
    </message>
    <message>
        <source>Stuck to the wall</source>
        <translation>Vast aan de muur</translation>
    </message>
    <message>
        <source>Undo the whole move</source>
        <translation>De hele beweging terugdraaien</translation>
    </message>
    <message>
        <source>Fetch the coins with ← → and ↑. You cannot even walk! Jump, and lean on a wall in mid-air.</source>
        <translation>Pak de munten met ← → en ↑. Je kunt niet eens lopen! Spring tegen een muur en houd het pijltje ingedrukt.</translation>
    </message>
    <message>
        <source>First x, then y</source>
        <translation>Eerst x, dan y</translation>
    </message>
    <message>
        <source>Only the part of the move that hits is taken back, so you slide. How fast can you fetch every coin?</source>
        <translation>Alleen het deel van de beweging dat botst gaat terug, dus je glijdt. Hoe snel pak jij alle munten?</translation>
    </message>
    <message>
        <source>The ball trembles</source>
        <translation>De bal trilt</translation>
    </message>
    <message>
        <source>Flip the speed</source>
        <translation>De snelheid omkeren</translation>
    </message>
    <message>
        <source>Start, and watch the ball get stuck in the paddle. Then hit it with the paddle&apos;s end yourself, with ↑ and ↓.</source>
        <translation>Start, en kijk hoe de bal in het batje blijft steken. Raak hem daarna zelf met het uiteinde van het batje, met ↑ en ↓.</translation>
    </message>
    <message>
        <source>Push out, then bounce</source>
        <translation>Wegduwen, dan stuiteren</translation>
    </message>
    <message>
        <source>The ball is pushed out first, and turns only if it heads inward. Try to trap it with ↑ and ↓.</source>
        <translation>De bal wordt er eerst uit geduwd, en keert alleen om als hij naar het batje toe gaat. Probeer hem klem te zetten met ↑ en ↓.</translation>
    </message>
    <message>
        <source>Balls bounce wrongly</source>
        <translation>Ballen stuiteren raar</translation>
    </message>
    <message>
        <source>Reverse both speeds</source>
        <translation>Beide snelheden omkeren</translation>
    </message>
    <message>
        <source>Start. One ball goes straight back, though it hit at an angle, and the other does not budge.</source>
        <translation>Start. De ene bal gaat recht terug terwijl hij schuin botste, en de andere blijft gewoon liggen.</translation>
    </message>
    <message>
        <source>Hand over speed</source>
        <translation>Snelheid doorgeven</translation>
    </message>
    <message>
        <source>Speed passes from ball to ball along the line between their centres. It is rounded to whole numbers, with halves going up.</source>
        <translation>Snelheid gaat van bal naar bal, langs de lijn tussen de middelpunten. De snelheid wordt afgerond op hele getallen (0,5 naar boven).</translation>
    </message>
    <message>
        <source>One hit costs every life</source>
        <translation>Meteen alle levens kwijt</translation>
    </message>
    <message>
        <source>Count in every frame</source>
        <translation>In elk frame tellen</translation>
    </message>
    <message>
        <source>Let one ball touch you, and watch your lives. The arrow keys steer.</source>
        <translation>Laat één bal je raken, en let op je levens. Je stuurt met de pijltjestoetsen.</translation>
    </message>
    <message>
        <source>Count when a hit begins</source>
        <translation>Tellen als een botsing begint</translation>
    </message>
    <message>
        <source>The game remembers whether you were hit in the previous frame. One hit now costs one life.</source>
        <translation>Het spel onthoudt of je in het vorige frame al botste. Eén botsing kost nu één leven.</translation>
    </message>
    <message>
        <source>A bullet is skipped</source>
        <translation>Kogel overgeslagen</translation>
    </message>
    <message>
        <source>Remove inside the loop</source>
        <translation>Verwijderen in de lus</translation>
    </message>
    <message>
        <source>Move with ← → and fire with ↑. When both bullets hit at once, the second flies through its enemy.</source>
        <translation>Beweeg met ← → en schiet met ↑. Als beide kogels tegelijk raken, vliegt de tweede door zijn vijand heen.</translation>
    </message>
    <message>
        <source>Mark, then remove</source>
        <translation>Eerst markeren, dan verwijderen</translation>
    </message>
    <message>
        <source>The lists stay as they are until the loop is done, so every bullet gets its test.</source>
        <translation>De lijsten blijven zoals ze zijn tot de lus klaar is, dus elke kogel wordt getest.</translation>
    </message>
    <message>
        <source>lives: %1</source>
        <translation>levens: %1</translation>
    </message>
    <message>
        <source>No lives left.</source>
        <translation>Geen levens meer.</translation>
    </message>
    <message>
        <source>coins: %1 of %2</source>
        <translation>munten: %1 van %2</translation>
    </message>
    <message>
        <source>enemies: %1 of %2</source>
        <translation>vijanden: %1 van %2</translation>
    </message>
    <message>
        <source>You got them all!</source>
        <translation>Je hebt ze allemaal!</translation>
    </message>
    <message>
        <source>Hit without being touched</source>
        <translation>Af zonder geraakt te zijn</translation>
    </message>
    <message>
        <source>The whole picture is the hitbox</source>
        <translation>De hele afbeelding is de hitbox</translation>
    </message>
    <message>
        <source>Start, and stay where you are. The rock misses you, and still the game stops.</source>
        <translation>Start, en blijf waar je bent. De rots mist je, en toch stopt het spel.</translation>
    </message>
    <message>
        <source>A smaller hitbox, with an offset</source>
        <translation>Een kleinere, verschoven hitbox</translation>
    </message>
    <message>
        <source>The empty corners no longer count. Steer with the arrow keys, and see how near you can get.</source>
        <translation>De lege hoeken tellen niet meer mee. Stuur met de pijltjestoetsen en kijk hoe dichtbij je kunt komen.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Made with Hitbox Lab.</source>
        <translation>Gemaakt met Hitbox Lab.</translation>
    </message>
    <message>
        <source>One shape follows the mouse, and turns red in a collision.</source>
        <translation>Eén vorm volgt de muis en wordt rood bij een botsing.</translation>
    </message>
    <message>
        <source>To run it, paste it into a p5.js sketch.</source>
        <translation>Plak dit in een p5.js-sketch om het te starten.</translation>
    </message>
    <message>
        <source>To run it, install Pyxel and start this file with Python.</source>
        <translation>Installeer Pyxel en start dit bestand met Python.</translation>
    </message>
    <message>
        <source>p5.js wants the diameter, not the radius.</source>
        <translation>p5.js verwacht de diameter, niet de straal.</translation>
    </message>
    <message>
        <source>Test the player against each of the other shapes.</source>
        <translation>Test voor elke andere vorm of de speler ermee botst.</translation>
    </message>
    <message>
        <source>Hold the mouse button to steer. The game stops at the first hit.</source>
        <translation>Houd de muisknop ingedrukt om te sturen. Het spel stopt bij de eerste botsing.</translation>
    </message>
    <message>
        <source>Past a wall and heading outward? Then turn round.</source>
        <translation>Voorbij een muur en op weg naar buiten? Keer dan om.</translation>
    </message>
    <message>
        <source>The lab has no code to test %1 against %2. Take one of them out of the scene.</source>
        <translation>Ik heb geen code voor een botsing tussen %1 en %2. Haal een van de twee weg.</translation>
    </message>
    <message>
        <source>pyxel.circ would draw it a pixel wider than it is tested.</source>
        <translation>pyxel.circ zou hem een pixel breder tekenen dan in de test.</translation>
    </message>
    <message>
        <source>In the program a ball is pushed out until it no longer collides. Turn off “Touching counts” first.</source>
        <translation>In het programma wordt een bal weggeduwd tot hij niet meer botst. Zet eerst “Precies raken telt mee” uit.</translation>
    </message>
    <message>
        <source>The code that hands over speed is for circles only.</source>
        <translation>De code die snelheid doorgeeft is alleen voor cirkels.</translation>
    </message>
    <message>
        <source>The lab has code for bullets only as circles, in a game that removes them.</source>
        <translation>Ik heb alleen code voor kogels die cirkels zijn, in een spel dat ze verwijdert.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys.</source>
        <translation>Stuur met de pijltjestoetsen.</translation>
    </message>
    <message>
        <source>Go back against the move, a pixel at a time, until nothing is hit.</source>
        <translation>Ga pixel voor pixel terug, tegen de beweging in, tot er geen botsing meer is.</translation>
    </message>
    <message>
        <source>Try ever longer pushes to the right, left, down and up.</source>
        <translation>Probeer steeds langere duwtjes naar rechts, links, omlaag en omhoog.</translation>
    </message>
    <message>
        <source>The screen is 400 wide and 300 high. Start in the middle.</source>
        <translation>Het scherm is 400 breed en 300 hoog. Begin in het midden.</translation>
    </message>
    <message>
        <source>On the next line, call %1 of this ball.</source>
        <translation>Roep op de volgende regel %1 van deze bal aan.</translation>
    </message>
    <message>
        <source>Stop the game on the next line. In p5.js, noLoop() does that.</source>
        <translation>Stop het spel op de volgende regel. In p5.js doe je dat met noLoop().</translation>
    </message>
    <message>
        <source>Stop the game on the next line. It runs while %1.%2 is True.</source>
        <translation>Stop het spel op de volgende regel. Het loopt zolang %1.%2 True is.</translation>
    </message>
    <message>
        <source>Finish x, with its test, before y moves.</source>
        <translation>Beweeg en test eerst x, en daarna pas y.</translation>
    </message>
    <message>
        <source>To run it, install pygame and start this file with Python.</source>
        <translation>Installeer pygame en start dit bestand met Python om het uit te voeren.</translation>
    </message>
</context>
<context>
    <name>Push</name>
    <message>
        <source>to the right</source>
        <translation>naar rechts</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>naar links</translation>
    </message>
    <message>
        <source>down</source>
        <translation>omlaag</translation>
    </message>
    <message>
        <source>up</source>
        <translation>omhoog</translation>
    </message>
    <message>
        <source>the right edge</source>
        <translation>de rechterrand</translation>
    </message>
    <message>
        <source>the left edge</source>
        <translation>de linkerrand</translation>
    </message>
    <message>
        <source>the bottom edge</source>
        <translation>de onderrand</translation>
    </message>
    <message>
        <source>the top edge</source>
        <translation>de bovenrand</translation>
    </message>
    <message>
        <source>How deep: the radius minus the distance</source>
        <translation>De overlap: de straal min de afstand</translation>
    </message>
    <message>
        <source>How deep: the radii minus the distance</source>
        <translation>De overlap: beide stralen min de afstand</translation>
    </message>
    <message>
        <source>If the centres are the same, the push is to the right.</source>
        <translation>Vallen de middelpunten samen, dan duw je naar rechts.</translation>
    </message>
    <message>
        <source>Of equally short pushes, the first in this list wins.</source>
        <translation>Even kort? Dan telt de eerste duw in de lijst.</translation>
    </message>
    <message>
        <source>None is needed: the shapes do not overlap.</source>
        <translation>Niet nodig: de vormen overlappen niet.</translation>
    </message>
    <message>
        <source>%1 goes %2, %3 and %4.</source>
        <translation>%1 schuift %2 op, %3 en %4.</translation>
    </message>
    <message>
        <source>%1 goes %2 %3.</source>
        <translation>%1 schuift %2 %3.</translation>
    </message>
    <message>
        <source>%1 goes %2 %3: it hit %4 of %5.</source>
        <translation>%1 schuift %2 %3, na een botsing met %4 van %5.</translation>
    </message>
    <message>
        <source>The shortest push, after which they just touch</source>
        <translation>De kortste duw, waarna ze elkaar precies raken</translation>
    </message>
    <message>
        <source>push %1</source>
        <translation>duw %1</translation>
    </message>
    <message>
        <source>p is the point of %1 nearest to the centre.</source>
        <translation>p is het punt van %1 dat het dichtst bij het middelpunt ligt.</translation>
    </message>
    <message>
        <source>%1 %2, to %3 of %4</source>
        <translation>%1 %2, tot %3 van %4</translation>
    </message>
    <message>
        <source>For these shapes the lab shows the push, and has no code for it.</source>
        <translation>Voor deze vormen laat ik de duw zien, maar ik heb er geen code voor.</translation>
    </message>
    <message>
        <source>%1 goes %2 in x and %3 in y.</source>
        <translation>%1 schuift %2 in x en %3 in y.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>This must be true for every collision, and only then. What belongs in the gap?</source>
        <translation>Dit moet waar zijn bij een botsing, en anders onwaar. Wat hoort op de open plek?</translation>
    </message>
    <message>
        <source>There is no picture this time. From the numbers alone: do they collide?</source>
        <translation>Deze keer is er geen tekening. Kijk alleen naar de getallen: botsen ze?</translation>
    </message>
    <message>
        <source>Which of the four questions has the answer NO?</source>
        <translation>Welke van de vier vragen heeft het antwoord NEE?</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>What is the distance between the two centres?</source>
        <translation>Wat is de afstand tussen de twee middelpunten?</translation>
    </message>
    <message>
        <source>What is the distance between the two centres? Give one decimal.</source>
        <translation>Wat is de afstand tussen de twee middelpunten? Rond af op één decimaal.</translation>
    </message>
    <message>
        <source>Put c2 so that the distance between the centres is exactly %1, and neither dx nor dy is 0.</source>
        <translation>Zet c2 zo neer dat de afstand tussen de middelpunten precies %1 is, en dx en dy geen van beide 0 zijn.</translation>
    </message>
    <message>
        <source>Put c2 so that the circles just touch.</source>
        <translation>Zet c2 zo neer dat de cirkels elkaar precies raken.</translation>
    </message>
    <message>
        <source>Put c2 so that the circles just touch, and neither dx nor dy is 0.</source>
        <translation>Zet c2 zo neer dat de cirkels elkaar precies raken, en dx en dy geen van beide 0 zijn.</translation>
    </message>
    <message>
        <source>Put r2 so that questions %1 and %2 are NO, and the other two are YES.</source>
        <translation>Zet r2 zo neer dat vraag %1 en %2 NEE zijn en de andere twee JA.</translation>
    </message>
    <message>
        <source>Put r2 so that only question %1 is NO.</source>
        <translation>Zet r2 zo neer dat alleen vraag %1 NEE is.</translation>
    </message>
    <message>
        <source>Put r2 so that it just touches r1, and only question %1 is NO.</source>
        <translation>Zet r2 zo neer dat hij r1 precies raakt en alleen vraag %1 NEE is.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Voorspellen</translation>
    </message>
    <message>
        <source>From the numbers</source>
        <translation>Zonder tekening</translation>
    </message>
    <message>
        <source>Which question is NO</source>
        <translation>Welke vraag is NEE</translation>
    </message>
    <message>
        <source>Work out the distance</source>
        <translation>Afstand uitrekenen</translation>
    </message>
    <message>
        <source>Place a shape</source>
        <translation>Vorm neerzetten</translation>
    </message>
    <message>
        <source>Complete the code</source>
        <translation>Code aanvullen</translation>
    </message>
    <message>
        <source>Do %1 and %2 collide?</source>
        <translation>Botsen %1 en %2?</translation>
    </message>
    <message>
        <source>This is too close to see. Work it out: do %1 and %2 collide?</source>
        <translation>Dit is met het oog niet te zien. Reken het uit: botsen %1 en %2?</translation>
    </message>
    <message>
        <source>Which of the four ways to be apart has the answer YES?</source>
        <translation>Welke van de vier voorwaarden voor los liggen heeft het antwoord JA?</translation>
    </message>
    <message>
        <source>Put r2 so that ways %1 and %2 to be apart are YES, and the other two are NO.</source>
        <translation>Zet r2 zo dat voorwaarden %1 en %2 voor los liggen JA zijn, en de andere twee NEE.</translation>
    </message>
    <message>
        <source>Put r2 so that only way %1 to be apart is YES.</source>
        <translation>Zet r2 zo dat alleen voorwaarde %1 voor los liggen JA is.</translation>
    </message>
    <message>
        <source>Put r2 so that it just touches r1, and only way %1 to be apart is YES.</source>
        <translation>Zet r2 zo dat hij r1 precies raakt, en alleen voorwaarde %1 voor los liggen JA is.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>It returns the answer.</source>
        <translation>Ik kijk wat return teruggeeft.</translation>
    </message>
    <message>
        <source>Stopping the game means yes.</source>
        <translation>Stopt het spel, dan telt dat als botsing.</translation>
    </message>
    <message>
        <source>The answer is in %1.</source>
        <translation>Ik lees het antwoord uit %1.</translation>
    </message>
    <message>
        <source>It prints the answer.</source>
        <translation>Ik kijk wat je code print.</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>je code</translation>
    </message>
    <message>
        <source>%1 tests two circles.</source>
        <translation>Ik test %1 met twee cirkels.</translation>
    </message>
    <message>
        <source>%1 tests two rectangles.</source>
        <translation>Ik test %1 met twee rechthoeken.</translation>
    </message>
    <message>
        <source>Each has: %1.</source>
        <translation>Van beide gebruik ik: %1.</translation>
    </message>
    <message>
        <source>Both have the same size.</source>
        <translation>Ik maak ze even groot.</translation>
    </message>
    <message>
        <source>How to read your code</source>
        <translation>Zo lees ik je code</translation>
    </message>
    <message>
        <source>(the code outside any function)</source>
        <translation>(de code buiten de functies)</translation>
    </message>
    <message>
        <source>The test is</source>
        <translation>De botstest is</translation>
    </message>
    <message>
        <source>It is about</source>
        <translation>Soort vormen</translation>
    </message>
    <message>
        <source>of shape %1</source>
        <translation>van vorm %1</translation>
    </message>
    <message>
        <source>The function %1</source>
        <translation>de functie %1</translation>
    </message>
    <message>
        <source>It returns whether there is no collision.</source>
        <translation>Als je code true teruggeeft, telt dat als géén botsing.</translation>
    </message>
    <message>
        <source>the object itself (%1)</source>
        <translation>het object zelf (%1)</translation>
    </message>
    <message>
        <source>For %1 the lab uses %2, and for %3 it uses %4.</source>
        <translation>Voor %1 gebruik ik %2, en voor %3 gebruik ik %4.</translation>
    </message>
</context>
<context>
    <name>Rectangles</name>
    <message>
        <source>Is the right edge of %1 to the right of the left edge of %2, or on it?</source>
        <translation>Ligt de rechterrand van %1 rechts van de linkerrand van %2, of erop?</translation>
    </message>
    <message>
        <source>Is the right edge of %1 to the right of the left edge of %2?</source>
        <translation>Ligt de rechterrand van %1 rechts van de linkerrand van %2?</translation>
    </message>
    <message>
        <source>Is the left edge of %1 to the left of the right edge of %2, or on it?</source>
        <translation>Ligt de linkerrand van %1 links van de rechterrand van %2, of erop?</translation>
    </message>
    <message>
        <source>Is the left edge of %1 to the left of the right edge of %2?</source>
        <translation>Ligt de linkerrand van %1 links van de rechterrand van %2?</translation>
    </message>
    <message>
        <source>Is the bottom edge of %1 below the top edge of %2, or on it?</source>
        <translation>Ligt de onderrand van %1 onder de bovenrand van %2, of erop?</translation>
    </message>
    <message>
        <source>Is the bottom edge of %1 below the top edge of %2?</source>
        <translation>Ligt de onderrand van %1 onder de bovenrand van %2?</translation>
    </message>
    <message>
        <source>Is the top edge of %1 above the bottom edge of %2, or on it?</source>
        <translation>Ligt de bovenrand van %1 boven de onderrand van %2, of erop?</translation>
    </message>
    <message>
        <source>Is the top edge of %1 above the bottom edge of %2?</source>
        <translation>Ligt de bovenrand van %1 boven de onderrand van %2?</translation>
    </message>
    <message>
        <source>Is %1 wholly to the right of %2, with a gap?</source>
        <translation>Ligt %1 helemaal rechts van %2, met ruimte ertussen?</translation>
    </message>
    <message>
        <source>Is %1 wholly below %2, with a gap?</source>
        <translation>Ligt %1 helemaal onder %2, met ruimte ertussen?</translation>
    </message>
    <message>
        <source>Are all four answers YES?</source>
        <translation>Zijn alle vier de antwoorden JA?</translation>
    </message>
    <message>
        <source>Right edge of %1, left edge of %2</source>
        <translation>Rechterrand van %1, linkerrand van %2</translation>
    </message>
    <message>
        <source>Left edge of %1, right edge of %2</source>
        <translation>Linkerrand van %1, rechterrand van %2</translation>
    </message>
    <message>
        <source>Bottom edge of %1, top edge of %2</source>
        <translation>Onderrand van %1, bovenrand van %2</translation>
    </message>
    <message>
        <source>Top edge of %1, bottom edge of %2</source>
        <translation>Bovenrand van %1, onderrand van %2</translation>
    </message>
    <message>
        <source>Left: the four questions. Right: the ways to be apart.</source>
        <translation>Links: de vier vragen. Rechts: liggen ze los?</translation>
    </message>
    <message>
        <source>Is it a collision?</source>
        <translation>Is het een botsing?</translation>
    </message>
    <message>
        <source>All four YES?</source>
        <translation>Alle vier JA?</translation>
    </message>
    <message>
        <source>All four NO?</source>
        <translation>Alle vier NEE?</translation>
    </message>
    <message>
        <source>right edge</source>
        <extracomment>This and the next three are coloured in the questions, so they must stand there exactly so.</extracomment>
        <translation>rechterrand</translation>
    </message>
    <message>
        <source>left edge</source>
        <translation>linkerrand</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>onderrand</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>bovenrand</translation>
    </message>
    <message>
        <source>Is %1 wholly to the right of %2?</source>
        <translation>Ligt %1 helemaal rechts van %2?</translation>
    </message>
    <message>
        <source>Is %1 wholly below %2?</source>
        <translation>Ligt %1 helemaal onder %2?</translation>
    </message>
    <message>
        <source>Are all four answers NO?</source>
        <translation>Zijn alle vier de antwoorden NEE?</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>It is the same work as %1, and is left out.</source>
        <translation>Dit is hetzelfde werk als %1 en telt niet mee.</translation>
    </message>
    <message>
        <source>Another result has the name %1 too. Both are shown.</source>
        <translation>Een ander resultaat heeft ook de naam %1. Ze staan er allebei.</translation>
    </message>
    <message>
        <source>Answer %1 does not fit its question.</source>
        <translation>Antwoord %1 past niet bij de opgave.</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Leerling</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Goed</translation>
    </message>
    <message>
        <source>Likely mistakes</source>
        <translation>Vermoedelijke fouten</translation>
    </message>
    <message>
        <source>This is not a learner&apos;s result.</source>
        <translation>Dit is geen resultaat van een leerling.</translation>
    </message>
    <message>
        <source>This result is from a newer version. Update Hitbox Lab to open it.</source>
        <translation>Dit resultaat komt uit een nieuwere versie. Werk Hitbox Lab bij om het te openen.</translation>
    </message>
    <message>
        <source>It has more answers than there are questions.</source>
        <translation>Er zijn meer antwoorden dan opgaven.</translation>
    </message>
    <message>
        <source>Files to look at:</source>
        <translation>Met deze bestanden is iets aan de hand:</translation>
    </message>
    <message>
        <source>Lessons finished</source>
        <translation>Lessen klaar</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Functie</translation>
    </message>
</context>
<context>
    <name>Role</name>
    <message>
        <source>right edge</source>
        <translation>rechterrand</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>onderrand</translation>
    </message>
    <message>
        <source>x of the centre</source>
        <translation>x van het middelpunt</translation>
    </message>
    <message>
        <source>y of the centre</source>
        <translation>y van het middelpunt</translation>
    </message>
    <message>
        <source>position</source>
        <translation>positie</translation>
    </message>
    <message>
        <source>the whole shape</source>
        <translation>de hele vorm</translation>
    </message>
    <message>
        <source>a list of shapes</source>
        <translation>een lijst met vormen</translation>
    </message>
    <message>
        <source>diameter</source>
        <translation>diameter</translation>
    </message>
    <message>
        <source>side</source>
        <translation>zijde</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>iets anders</translation>
    </message>
    <message>
        <source>bottom-right corner</source>
        <translation>rechteronderhoek</translation>
    </message>
    <message>
        <source>width and height</source>
        <translation>breedte en hoogte</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>middelpunt</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>A test relates %1 and %2</source>
        <translation>Een test vergelijkt %1 en %2</translation>
    </message>
    <message>
        <source>One of them follows the other, so the lab cannot try them in every place.</source>
        <translation>De een volgt de ander, dus ik kan ze niet op elke plek proberen.</translation>
    </message>
    <message>
        <source>The game reacts while %1 and %2 are apart</source>
        <translation>Het spel reageert terwijl %1 en %2 los liggen</translation>
    </message>
    <message>
        <source>The lines under this test run while they are apart, and not when they touch. Is the sign the wrong way round?</source>
        <translation>De regels onder deze test worden uitgevoerd als ze los liggen, en niet als ze elkaar raken. Staat het teken verkeerd om?</translation>
    </message>
    <message>
        <source>This test says yes wherever things are</source>
        <translation>Deze test zegt overal ja</translation>
    </message>
    <message>
        <source>It is given the same rectangle twice. Is one of the two meant to be another thing’s?</source>
        <translation>De test krijgt twee keer dezelfde rechthoek. Moet een van de twee van iets anders zijn?</translation>
    </message>
    <message>
        <source>Inside %2, the keys move %1 the other way</source>
        <translation>In %2 sturen de toetsen %1 de verkeerde kant op</translation>
    </message>
    <message>
        <source>So the key that should lead out leads further in. Undo the last move instead.</source>
        <translation>Met de toets waarmee je eruit wilt, ga je er dus dieper in. Draai liever de laatste stap terug.</translation>
    </message>
    <message>
        <source>Nothing happens when %1 hits %2</source>
        <translation>Er gebeurt niets als %1 tegen %2 botst</translation>
    </message>
    <message>
        <source>The test says yes, but the game goes on exactly as if it had said no. Is the answer used, or overwritten?</source>
        <translation>De test zegt ja, maar het spel gaat precies zo verder als bij nee. Wordt het antwoord wel gebruikt, of wordt het overschreven?</translation>
    </message>
    <message>
        <source>Hits come in the wrong places</source>
        <translation>Je spel meldt botsingen op de verkeerde plekken</translation>
    </message>
    <message>
        <source>%1 and %2 pass through each other</source>
        <translation>%1 en %2 gaan dwars door elkaar heen</translation>
    </message>
    <message>
        <source>When both move by the same step, the values in this line move apart. Look for an x in the place of a y, or for arguments in the wrong order.</source>
        <translation>Schuif je ze allebei even ver op, dan lopen de waarden in deze regel toch uiteen. Zoek een x op de plek van een y, of argumenten in de verkeerde volgorde.</translation>
    </message>
    <message>
        <source>The game stops with an error when %1 hits %2</source>
        <translation>Het spel stopt met een foutmelding als %1 tegen %2 botst</translation>
    </message>
    <message>
        <source>One hit changes %1 again and again</source>
        <translation>Eén botsing verandert %1 steeds opnieuw</translation>
    </message>
    <message>
        <source>It changes in every frame that %1 and %2 overlap. To count a hit once, remember that it has begun.</source>
        <translation>Dat gebeurt in elk frame waarin %1 en %2 overlappen. Wil je een botsing één keer tellen, onthoud dan dat die al begonnen is.</translation>
    </message>
    <message>
        <source>%1 is hit where it no longer is</source>
        <translation>%1 wordt geraakt op een plek waar het niet meer is</translation>
    </message>
    <message>
        <source>It is drawn in one place, but the rectangle that this test gets stays at %1. Move that along with it.</source>
        <translation>Het wordt op de ene plek getekend, maar de rechthoek die deze test krijgt blijft op %1. Laat die meebewegen.</translation>
    </message>
    <message>
        <source>%1 and %2 hit when they are far apart</source>
        <translation>%1 en %2 botsen terwijl ze ver uit elkaar liggen</translation>
    </message>
    <message>
        <source>Here they are about %1 pixels apart, and the test says yes. Look for a missing comparison, a sign that is the wrong way round, or an “or” in the place of an “and”.</source>
        <translation>Hier zit er zo’n %1 pixels tussen, en toch zegt de test ja. Zoek een vergelijking die ontbreekt, een teken dat verkeerd om staat, of een “or” op de plek van een “and”.</translation>
    </message>
    <message>
        <source>The hitbox of %1 and %2 is open on one side</source>
        <translation>%1 en %2 botsen aan één kant ook van ver</translation>
    </message>
    <message>
        <source>The test also says yes far out on that side. That does no harm if play never brings them there.</source>
        <translation>De test zegt aan die kant ook ver weg nog ja. Dat kan geen kwaad als ze daar in het spel nooit komen.</translation>
    </message>
    <message>
        <source>The test in %1 is never made</source>
        <translation>De test in %1 wordt nooit uitgevoerd</translation>
    </message>
    <message>
        <source>%1 is named, but never called. A call needs round brackets after the name.</source>
        <translation>%1 wordt wel genoemd, maar nooit aangeroepen. Bij een aanroep horen haakjes achter de naam.</translation>
    </message>
    <message>
        <source>Nothing in the code calls %1.</source>
        <translation>Niets in de code roept %1 aan.</translation>
    </message>
    <message>
        <source>The lab put them on each other in many ways, and this test said no each time.</source>
        <translation>Ik heb ze op allerlei manieren op elkaar gelegd, en deze test zei elke keer nee.</translation>
    </message>
    <message>
        <source>The lab found no place where this test says yes. It may wait for something else, such as a key or an exact position.</source>
        <translation>Ik vond geen plek waar deze test ja zegt. Misschien wacht hij op iets anders, zoals een toets of een precieze positie.</translation>
    </message>
    <message>
        <source>Another test of %1 and %2 never said yes</source>
        <translation>Een andere test van %1 en %2 zei nooit ja</translation>
    </message>
    <message>
        <source>This test can never say yes</source>
        <translation>Deze test kan nooit ja zeggen</translation>
    </message>
    <message>
        <source>A value in it is undefined or not a number. Check the spelling of each name that goes into: %1</source>
        <translation>Een van de waarden is undefined of geen getal. Kijk de spelling na van elke naam in: %1</translation>
    </message>
    <message>
        <source>%1 can be hit, but %2 cannot</source>
        <translation>%1 kun je raken, maar %2 niet</translation>
    </message>
    <message>
        <source>The test is made for %1, and not for %2. Check that it stands inside the loop, and that the loop does not stop early.</source>
        <translation>De test wordt uitgevoerd voor %1, maar niet voor %2. Kijk of hij in de lus staat, en of de lus niet te vroeg stopt.</translation>
    </message>
    <message>
        <source>The test says yes for %1, but the game goes on exactly as if it had said no. Does the next turn of the loop overwrite the answer?</source>
        <translation>De test zegt ja voor %1, maar het spel gaat precies zo verder als bij nee. Overschrijft de volgende ronde van de lus het antwoord?</translation>
    </message>
    <message>
        <source>The lab put both in the same place, and only one gave a hit. It cannot tell whether that is meant.</source>
        <translation>Ik heb ze allebei op dezelfde plek gelegd, en maar één gaf een botsing. Ik weet niet of dat de bedoeling is.</translation>
    </message>
    <message>
        <source>%1 goes through one side of %2</source>
        <translation>%1 gaat door één kant van %2 heen</translation>
    </message>
    <message>
        <source>%1 and %2 hit across a gap</source>
        <translation>%1 en %2 botsen terwijl er ruimte tussen zit</translation>
    </message>
    <message>
        <source>Three sides of the hitbox fit the pictures, and the fourth is off by just a width or a height. Is one missing, or is one used for the other?</source>
        <translation>Drie kanten van de hitbox passen bij de plaatjes, en de vierde zit er precies een breedte of hoogte naast. Ben je die vergeten, of heb je ze verwisseld?</translation>
    </message>
    <message>
        <source>%1 and %2 do hit</source>
        <translation>%1 en %2 botsen wel</translation>
    </message>
    <message>
        <source>The lab does not have the real picture of one of them, so it cannot tell whether the hitbox fits.</source>
        <translation>Van een van de twee heb ik het echte plaatje niet, dus ik weet niet of de hitbox past.</translation>
    </message>
    <message>
        <source>%1 and %2 can hit without touching</source>
        <translation>%1 en %2 kunnen botsen zonder elkaar te raken</translation>
    </message>
    <message>
        <source>%1 and %2 can overlap without a hit</source>
        <translation>%1 en %2 kunnen overlappen zonder botsing</translation>
    </message>
    <message>
        <source>The hitbox is not quite what is drawn. Many games do that on purpose.</source>
        <translation>De hitbox is niet precies wat er getekend wordt. Veel spellen doen dat expres.</translation>
    </message>
    <message>
        <source>An x is compared with a y</source>
        <translation>Een x wordt met een y vergeleken</translation>
    </message>
    <message>
        <source>They never hit</source>
        <translation>Ze botsen nooit</translation>
    </message>
    <message>
        <source>A hit without touching</source>
        <translation>Botsen zonder elkaar te raken</translation>
    </message>
    <message>
        <source>The answer is the wrong way round</source>
        <translation>Het antwoord is omgekeerd</translation>
    </message>
    <message>
        <source>A hit ends in an error</source>
        <translation>Een botsing geeft een foutmelding</translation>
    </message>
    <message>
        <source>The answer is lost</source>
        <translation>Het antwoord gaat verloren</translation>
    </message>
    <message>
        <source>Not every shape is tested</source>
        <translation>Niet elke vorm wordt getest</translation>
    </message>
    <message>
        <source>The wrong thing is removed</source>
        <translation>Het verkeerde ding verdwijnt</translation>
    </message>
    <message>
        <source>The diameter is used as the radius</source>
        <translation>De diameter wordt als straal gebruikt</translation>
    </message>
    <message>
        <source>One side of the hitbox is off</source>
        <translation>Eén kant van de hitbox klopt niet</translation>
    </message>
    <message>
        <source>The player sticks</source>
        <translation>De speler blijft plakken</translation>
    </message>
    <message>
        <source>A key works the wrong way in a hit</source>
        <translation>Bij een botsing werkt een toets verkeerd om</translation>
    </message>
    <message>
        <source>The ball trembles</source>
        <translation>De bal trilt</translation>
    </message>
    <message>
        <source>Two hits at once go wrong</source>
        <translation>Twee botsingen tegelijk gaan mis</translation>
    </message>
    <message>
        <source>The same test stands twice</source>
        <translation>Dezelfde test staat er twee keer</translation>
    </message>
    <message>
        <source>A test never says yes</source>
        <translation>Een test zegt nooit ja</translation>
    </message>
    <message>
        <source>A hit counts in every frame</source>
        <translation>Een botsing telt in elk frame</translation>
    </message>
    <message>
        <source>The hitbox differs from the picture</source>
        <translation>De hitbox wijkt af van het plaatje</translation>
    </message>
    <message>
        <source>A hit waits for something else</source>
        <translation>Een botsing hangt van iets anders af</translation>
    </message>
    <message>
        <source>^ is used as a power</source>
        <translation>^ wordt als macht gebruikt</translation>
    </message>
    <message>
        <source>The test is never called</source>
        <translation>De test wordt nooit aangeroepen</translation>
    </message>
    <message>
        <source>A value is missing</source>
        <translation>Er ontbreekt een waarde</translation>
    </message>
    <message>
        <source>A thing is tested against itself</source>
        <translation>Iets wordt met zichzelf vergeleken</translation>
    </message>
    <message>
        <source>The hitbox does not follow its picture</source>
        <translation>De hitbox beweegt niet mee</translation>
    </message>
    <message>
        <source>A thing has no test</source>
        <translation>Voor één ding is er geen test</translation>
    </message>
    <message>
        <source>This line asks the same thing twice</source>
        <translation>Deze regel test twee keer hetzelfde</translation>
    </message>
    <message>
        <source>Was one of the two meant to be about something else? It is: %1</source>
        <translation>Moest een van de twee iets anders testen? Het gaat om: %1</translation>
    </message>
    <message>
        <source>%1 cannot walk on %2</source>
        <translation>%1 kan niet lopen op %2</translation>
    </message>
    <message>
        <source>While it stands there, every frame is a hit, and a hit undoes the whole move. Move and test one axis at a time.</source>
        <translation>Zolang het daar staat, is er in elk frame een botsing, en die draait de hele beweging terug. Beweeg en test x en y apart.</translation>
    </message>
    <message>
        <source>%1 and %2 can get stuck in each other</source>
        <translation>%1 en %2 kunnen in elkaar vast komen te zitten</translation>
    </message>
    <message>
        <source>%1 is turned round in every frame that they overlap, so a deep hit ends in trembling. Turn it only when it heads inward.</source>
        <translation>%1 keert om in elk frame waarin ze overlappen, dus na een diepe botsing blijft het trillen. Keer alleen om als ze naar elkaar toe bewegen.</translation>
    </message>
    <message>
        <source>The test takes the circle to be exactly half as large as it is drawn. Either the test or the drawing has a radius in the place of a diameter.</source>
        <translation>Je test rekent met een cirkel die precies half zo groot is als op het scherm. In de test of bij het tekenen staat een straal op de plek van een diameter.</translation>
    </message>
    <message>
        <source>%1 is removed twice if it hits two things at once</source>
        <translation>%1 wordt twee keer verwijderd als het twee dingen tegelijk raakt</translation>
    </message>
    <message>
        <source>The loop goes on after the first hit. Leave it there, or mark what was hit and remove it after the loop.</source>
        <translation>De lus gaat na de eerste botsing door. Stop de lus daar, of markeer wat geraakt is en verwijder het na de lus.</translation>
    </message>
    <message>
        <source>The lab saw no test for %1</source>
        <translation>Ik zag geen test voor %1</translation>
    </message>
    <message>
        <source>It looks like %1, which has one. Should it be hit too?</source>
        <translation>Het lijkt op %1, en daarvoor is er wel een test. Moet dit ook kunnen botsen?</translation>
    </message>
    <message>
        <source>What happens then waits for something else, which the lab did not bring about.</source>
        <translation>Wat er dan gebeurt, hangt nog van iets anders af, en dat kon ik niet nabootsen.</translation>
    </message>
    <message>
        <source>%1 is hit, but %2 disappears</source>
        <translation>%1 wordt geraakt, maar %2 verdwijnt</translation>
    </message>
    <message>
        <source>Remove the one that was hit, by its own index or by itself.</source>
        <translation>Verwijder wat er geraakt is: gebruik de index daarvan, of het ding zelf.</translation>
    </message>
    <message>
        <source>Two things disappear, but %1 stays</source>
        <translation>Er verdwijnen twee dingen, maar %1 blijft</translation>
    </message>
    <message>
        <source>After one is removed from a list, the later ones have other indices.</source>
        <translation>Haal je er een uit een lijst, dan krijgen de volgende een andere index.</translation>
    </message>
    <message>
        <source>The test takes them to be about twice as large as they are drawn. Look for a diameter in the place of a radius, in the test or in the drawing.</source>
        <translation>Je test rekent met vormen die ongeveer twee keer zo groot zijn als op het scherm. Kijk of er in de test of bij het tekenen een diameter op de plek van een straal staat.</translation>
    </message>
</context>
<context>
    <name>SceneFile</name>
    <message>
        <source>must look like &quot;#d9a441&quot;, not %1.</source>
        <translation>moet eruitzien als &quot;#d9a441&quot;, niet %1.</translation>
    </message>
    <message>
        <source>Shape %1</source>
        <translation>Vorm %1</translation>
    </message>
    <message>
        <source>Shape %1 must be between { and }.</source>
        <translation>Vorm %1 moet tussen { en } staan.</translation>
    </message>
    <message>
        <source>This is not a scene: its format is “%1”.</source>
        <translation>Dit is geen situatie: het formaat is “%1”.</translation>
    </message>
    <message>
        <source>This scene has version %1, and this program reads up to version %2. Update Hitbox Lab to open it.</source>
        <translation>Deze situatie heeft versie %1 en dit programma leest tot en met versie %2. Werk Hitbox Lab bij om het bestand te openen.</translation>
    </message>
    <message>
        <source>The scene has %1 shapes, and the limit is %2.</source>
        <translation>De situatie heeft %1 vormen, en er passen er hoogstens %2 in.</translation>
    </message>
    <message>
        <source>Other unknown fields: %1.</source>
        <translation>Andere onbekende velden: %1.</translation>
    </message>
    <message>
        <source>must be %1 or %2, not %3.</source>
        <translation>moet %1 of %2 zijn, niet %3.</translation>
    </message>
    <message>
        <source>cannot be used. %1</source>
        <translation>is niet bruikbaar. %1</translation>
    </message>
    <message>
        <source>must list each corner as [x, y], in whole numbers within ±%1. Corner %2 is not so.</source>
        <translation>moet elke hoek geven als [x, y], met gehele getallen binnen ±%1. Bij hoek %2 is dat niet zo.</translation>
    </message>
</context>
<context>
    <name>Shadows</name>
    <message>
        <source>along %1</source>
        <translation>langs %1</translation>
    </message>
    <message>
        <source>on the %1 axis</source>
        <translation>op de %1-as</translation>
    </message>
    <message>
        <source>Do the shadows %1 overlap or touch?</source>
        <translation>Overlappen of raken de schaduwen %1?</translation>
    </message>
    <message>
        <source>Do the shadows %1 overlap?</source>
        <translation>Overlappen de schaduwen %1?</translation>
    </message>
    <message>
        <source>Are all the answers YES?</source>
        <translation>Zijn alle antwoorden JA?</translation>
    </message>
    <message>
        <source>shadows %1</source>
        <translation>schaduwen %1</translation>
    </message>
    <message>
        <source>across edge %2 of %1</source>
        <translation>dwars op rand %2 van %1</translation>
    </message>
    <message>
        <source>Shine a light along each edge, and measure the two shadows in pixels. One gap is enough to part the shapes.</source>
        <translation>Schijn met een lamp langs elke rand, en meet de twee schaduwen in pixels. Eén tussenruimte is genoeg: dan liggen de vormen los.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 tot %2</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>Continue in “&amp;My scene”</source>
        <translation>Verdergaan in “&amp;Mijn situatie”</translation>
    </message>
    <message>
        <source>Add a &amp;circle</source>
        <translation>&amp;Cirkel toevoegen</translation>
    </message>
    <message>
        <source>Add a &amp;rectangle</source>
        <translation>&amp;Rechthoek toevoegen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliceren</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Naam wijzigen…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Verwijderen</translation>
    </message>
    <message>
        <source>&amp;Pin this pair</source>
        <translation>Dit &amp;paar vastzetten</translation>
    </message>
    <message>
        <source>&amp;Title and size…</source>
        <translation>&amp;Titel en afmetingen…</translation>
    </message>
    <message>
        <source>C&amp;olour</source>
        <translation>&amp;Kleur</translation>
    </message>
    <message>
        <source>A scene holds at most %1 shapes.</source>
        <translation>In een situatie passen hoogstens %1 vormen.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standaard</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Groen</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Geel</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Paars</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grijs</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Andere kleur…</translation>
    </message>
    <message>
        <source>&amp;Add a point</source>
        <translation>Punt toevoe&amp;gen</translation>
    </message>
    <message>
        <source>Add a se&amp;gment</source>
        <translation>Li&amp;jnstuk toevoegen</translation>
    </message>
    <message>
        <source>Add a pol&amp;ygon</source>
        <translation>Veel&amp;hoek toevoegen</translation>
    </message>
</context>
<context>
    <name>Sides</name>
    <message>
        <source>on the line</source>
        <translation>op de lijn</translation>
    </message>
    <message>
        <source>on its right</source>
        <translation>rechts ervan</translation>
    </message>
    <message>
        <source>on its left</source>
        <translation>links ervan</translation>
    </message>
    <message>
        <source>The start of %1, seen along %2</source>
        <translation>Het begin van %1, gezien langs %2</translation>
    </message>
    <message>
        <source>The end of %1, seen along %2</source>
        <translation>Het eind van %1, gezien langs %2</translation>
    </message>
    <message>
        <source>Are the ends of %1 on different sides, or is one on the line?</source>
        <translation>Liggen de uiteinden van %1 aan verschillende kanten, of ligt er een op de lijn?</translation>
    </message>
    <message>
        <source>Are the ends of %1 on different sides?</source>
        <translation>Liggen de uiteinden van %1 aan verschillende kanten?</translation>
    </message>
    <message>
        <source>Do they reach each other in x and in y?</source>
        <translation>Overlappen of raken ze elkaar in x en in y?</translation>
    </message>
    <message>
        <source>This matters only when all four ends lie on one line.</source>
        <translation>Dit telt alleen als alle vier de uiteinden op één lijn liggen.</translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>Circles</source>
        <translation>Cirkels</translation>
    </message>
    <message>
        <source>Rectangles</source>
        <translation>Rechthoeken</translation>
    </message>
    <message>
        <source>My scene</source>
        <translation>Mijn situatie</translation>
    </message>
    <message>
        <source>A ball against a ball</source>
        <translation>Een bal tegen een bal</translation>
    </message>
    <message>
        <source>A player against a wall</source>
        <translation>Een speler tegen een muur</translation>
    </message>
    <message>
        <source>Circle and rectangle</source>
        <translation>Cirkel en rechthoek</translation>
    </message>
    <message>
        <source>A ball against a paddle</source>
        <translation>Een bal tegen een batje</translation>
    </message>
    <message>
        <source>Point in a circle</source>
        <translation>Punt in een cirkel</translation>
    </message>
    <message>
        <source>Did I click on the ball?</source>
        <translation>Klik ik op de bal?</translation>
    </message>
    <message>
        <source>Point in a rectangle</source>
        <translation>Punt in een rechthoek</translation>
    </message>
    <message>
        <source>Is the mouse on my button?</source>
        <translation>Staat de muis op mijn knop?</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>Twee punten</translation>
    </message>
    <message>
        <source>More shapes</source>
        <translation>Meer vormen</translation>
    </message>
    <message>
        <source>Circle and segment</source>
        <translation>Cirkel en lijnstuk</translation>
    </message>
    <message>
        <source>A ball against a slope</source>
        <translation>Een bal tegen een helling</translation>
    </message>
    <message>
        <source>Two segments</source>
        <translation>Twee lijnstukken</translation>
    </message>
    <message>
        <source>Do two paths cross?</source>
        <translation>Kruisen twee paden elkaar?</translation>
    </message>
    <message>
        <source>Point and segment</source>
        <translation>Punt en lijnstuk</translation>
    </message>
    <message>
        <source>Circle and polygon</source>
        <translation>Cirkel en veelhoek</translation>
    </message>
    <message>
        <source>A rock against a spaceship</source>
        <translation>Een rots tegen een ruimteschip</translation>
    </message>
    <message>
        <source>Turned shapes and polygons</source>
        <translation>Gedraaide vormen en veelhoeken</translation>
    </message>
    <message>
        <source>What if my ship is rotated?</source>
        <translation>En als mijn schip gedraaid is?</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>Teacher&apos;s guide</source>
        <translation>Docentenhandleiding</translation>
    </message>
    <message>
        <source>Other questions</source>
        <translation>Andere opgaven</translation>
    </message>
    <message>
        <source>Number of questions</source>
        <translation>Aantal opgaven</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Werkblad opslaan</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>werkblad</translation>
    </message>
    <message>
        <source>key</source>
        <translation>antwoorden</translation>
    </message>
    <message>
        <source>Saved as %1, with the key in %2.</source>
        <translation>Opgeslagen als %1, met de antwoorden in %2.</translation>
    </message>
    <message>
        <source>Make a &amp;lesson…</source>
        <translation>Een &amp;les maken…</translation>
    </message>
    <message>
        <source>&amp;Adapt a lesson</source>
        <translation>Een les &amp;aanpassen</translation>
    </message>
    <message>
        <source>Learners enter it under Learn, Practice. It gives them these questions and your course.</source>
        <translation>Leerlingen voeren hem in bij Leren, Oefenen. Zo krijgen ze deze opgaven en jouw lesmethode.</translation>
    </message>
    <message>
        <source>Two plans of 50 minutes, and the mistakes to expect.</source>
        <translation>Twee lesplannen van 50 minuten, en de fouten die je kunt verwachten.</translation>
    </message>
    <message>
        <source>A lesson of your own is one file, which learners drop on the lab. Its steps can ask for a drag, a number, a choice or a line of code, or run a moving scene.</source>
        <translation>Een eigen les is één bestand, dat leerlingen naar het lab slepen. In een stap kunnen ze slepen, een getal geven, kiezen, een regel code schrijven of iets bewegends besturen.</translation>
    </message>
    <message>
        <source>Or start from a lesson that is there already.</source>
        <translation>Of begin met een les die er al is.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Werkblad</translation>
    </message>
    <message>
        <source>Use the class code</source>
        <translation>De klascode gebruiken</translation>
    </message>
    <message>
        <source>Save as PDF, with a key…</source>
        <translation>Opslaan als PDF, met antwoorden…</translation>
    </message>
    <message>
        <source>Use my scenes…</source>
        <translation>Mijn situaties gebruiken…</translation>
    </message>
    <message>
        <source>Your own words for question %1</source>
        <translation>Je eigen tekst voor opgave %1</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Pagina’s: %1</translation>
    </message>
</context>
<context>
    <name>Topic</name>
    <message>
        <source>Distance</source>
        <translation>Afstand</translation>
    </message>
    <message>
        <source>Without the root</source>
        <translation>Zonder wortel</translation>
    </message>
    <message>
        <source>Four questions</source>
        <translation>Vier vragen</translation>
    </message>
    <message>
        <source>NOT apart</source>
        <translation>NIET GEEN botsing</translation>
    </message>
    <message>
        <source>Nearest point</source>
        <translation>Dichtstbijzijnde punt</translation>
    </message>
    <message>
        <source>After the hit</source>
        <translation>Na de botsing</translation>
    </message>
    <message>
        <source>Game engines</source>
        <translation>Game-engines</translation>
    </message>
    <message>
        <source>By the centre</source>
        <translation>Vanuit het middelpunt</translation>
    </message>
    <message>
        <source>Inner circles</source>
        <translation>Binnencirkels</translation>
    </message>
    <message>
        <source>Outer circles</source>
        <translation>Buitencirkels</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Beide tests</translation>
    </message>
    <message>
        <source>Point in a circle</source>
        <translation>Punt in een cirkel</translation>
    </message>
    <message>
        <source>Point in a rectangle</source>
        <translation>Punt in een rechthoek</translation>
    </message>
    <message>
        <source>How far to push the shapes apart</source>
        <translation>Hoe ver je de vormen uit elkaar moet duwen</translation>
    </message>
    <message>
        <source>What pygame, Godot and others would answer</source>
        <translation>Wat pygame, Godot en andere engines antwoorden</translation>
    </message>
    <message>
        <source>The distance against the sum of the radii</source>
        <translation>De afstand vergeleken met de som van de stralen</translation>
    </message>
    <message>
        <source>The same test, faster and with whole numbers</source>
        <translation>Dezelfde test, sneller en met gehele getallen</translation>
    </message>
    <message>
        <source>One question for each edge</source>
        <translation>Eén vraag voor elke rand</translation>
    </message>
    <message>
        <source>The same test, asked the other way round</source>
        <translation>Dezelfde test, maar dan andersom</translation>
    </message>
    <message>
        <source>Each question beside its opposite</source>
        <translation>Elke vraag naast het omgekeerde</translation>
    </message>
    <message>
        <source>For games in which x and y are the middle</source>
        <translation>Voor spellen waarin x en y het middelpunt zijn</translation>
    </message>
    <message>
        <source>What goes wrong with circles that are too small</source>
        <translation>Wat er misgaat met te kleine cirkels</translation>
    </message>
    <message>
        <source>What goes wrong with circles that are too large</source>
        <translation>Wat er misgaat met te grote cirkels</translation>
    </message>
    <message>
        <source>The distance to the nearest point of the rectangle</source>
        <translation>De afstand tot het dichtstbijzijnde punt van de rechthoek</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schaduwen</translation>
    </message>
    <message>
        <source>One question for each axis</source>
        <translation>Eén vraag per as</translation>
    </message>
    <message>
        <source>The distance to the nearest point of a line</source>
        <translation>De afstand tot het dichtstbijzijnde punt van een lijn</translation>
    </message>
    <message>
        <source>Which side?</source>
        <translation>Welke kant?</translation>
    </message>
    <message>
        <source>Where the ends of each lie, seen along the other</source>
        <translation>Aan welke kant van het ene lijnstuk de uiteinden van het andere liggen</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Bottom edge against top edge</source>
        <translation>Onderrand met bovenrand</translation>
    </message>
    <message>
        <source>Top edge against bottom edge</source>
        <translation>Bovenrand met onderrand</translation>
    </message>
    <message>
        <source>Right edge against left edge</source>
        <translation>Rechterrand met linkerrand</translation>
    </message>
    <message>
        <source>Left edge against right edge</source>
        <translation>Linkerrand met rechterrand</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 met %2</translation>
    </message>
    <message>
        <source>The difference in x</source>
        <translation>Het verschil in x</translation>
    </message>
    <message>
        <source>The difference in y</source>
        <translation>Het verschil in y</translation>
    </message>
    <message>
        <source>The distance, or its square</source>
        <translation>De afstand, of het kwadraat ervan</translation>
    </message>
    <message>
        <source>The sum of the radii</source>
        <translation>De som van de stralen</translation>
    </message>
    <message>
        <source>The radius</source>
        <translation>De straal</translation>
    </message>
    <message>
        <source>The comparison of the two</source>
        <translation>Die twee vergelijken</translation>
    </message>
    <message>
        <source>This step is missing, or comes out otherwise: %1.</source>
        <translation>Deze stap ontbreekt, of er komt iets anders uit: %1.</translation>
    </message>
    <message>
        <source>The comparison is there, so the fault is in what is done with it. Check which way it points, and what is returned.</source>
        <translation>De vergelijking staat erin, dus de fout zit in wat je ermee doet. Kijk naar de richting van het teken en naar wat je teruggeeft.</translation>
    </message>
    <message>
        <source>Compare the distance with the radii, or else the squares of both.</source>
        <translation>Vergelijk de afstand met de stralen, of anders de kwadraten van allebei.</translation>
    </message>
    <message>
        <source>They collide when this holds, and only then: %1</source>
        <translation>Ze botsen als dit geldt, en anders niet: %1</translation>
    </message>
    <message>
        <source>Line %1 becomes: %2</source>
        <translation>Regel %1 wordt: %2</translation>
    </message>
    <message>
        <source>Before line %1, add: %2</source>
        <translation>Zet dit vóór regel %1: %2</translation>
    </message>
    <message>
        <source>On line %1, leave out: %2</source>
        <translation>Haal dit weg op regel %1: %2</translation>
    </message>
    <message>
        <source>On line %1, change “%2” to “%3”.</source>
        <translation>Verander op regel %1 “%2” in “%3”.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>A small change at line %1 is enough.</source>
        <translation>Een kleine wijziging bij regel %1 is genoeg.</translation>
    </message>
    <message>
        <source>Small changes at lines %1 are enough.</source>
        <translation>Kleine wijzigingen bij de regels %1 zijn genoeg.</translation>
    </message>
    <message>
        <source>Look closely at %1.</source>
        <translation>Kijk goed naar %1.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>niet bereikt</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>regel %1</translation>
    </message>
    <message>
        <source>almost, %1</source>
        <translation>kijk %1 na</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>ontbreekt</translation>
    </message>
    <message>
        <source>Make this change</source>
        <translation>Pas dit toe</translation>
    </message>
    <message>
        <source>Start afresh…</source>
        <translation>Opnieuw beginnen…</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Dit gebruiken</translation>
    </message>
    <message>
        <source>“%1” compares an x with a y.</source>
        <translation>“%1” vergelijkt een x met een y.</translation>
    </message>
    <message>
        <source>“%1” compares a rectangle with itself.</source>
        <translation>“%1” vergelijkt een rechthoek met zichzelf.</translation>
    </message>
    <message>
        <source>“%1” compares the same edge of both rectangles. Each question needs two opposite edges.</source>
        <translation>“%1” vergelijkt dezelfde rand van beide rechthoeken. Voor elke vraag heb je twee tegenoverliggende randen nodig.</translation>
    </message>
    <message>
        <source>“%1” is none of the four questions.</source>
        <translation>“%1” is geen van de vier vragen.</translation>
    </message>
    <message>
        <source>Of the four questions, the answer does not yet depend on: %1.</source>
        <translation>Van de vier vragen moet je nog vergelijken: %1.</translation>
    </message>
    <message>
        <source>“%1” decides nothing: it is never reached, or its result makes no difference.</source>
        <translation>“%1” doet niets: de code komt er nooit, of de uitkomst maakt geen verschil.</translation>
    </message>
    <message>
        <source>Small changes at line %1 are enough.</source>
        <translation>Een paar kleine wijzigingen op regel %1 zijn genoeg.</translation>
    </message>
    <message>
        <source>All four questions are there, so the fault is in how they are joined, or in which way one points. Check each sign, each “and”, “or” and branch, and what is returned.</source>
        <translation>Alle vier de vragen staan erin, dus de fout zit in hoe je ze combineert, of in de richting van een teken. Kijk naar elk teken, naar elke “and”, “or” en tak, en naar wat je teruggeeft.</translation>
    </message>
    <message>
        <source>Mind the name “%1”: it holds the %2 of an edge, and not a size.</source>
        <translation>Let op de naam “%1”: daarin staat de %2 van een rand, en geen afmeting.</translation>
    </message>
    <message>
        <source>Mind the name “%1”: it holds the %2 of an edge.</source>
        <translation>Let op de naam “%1”: daarin staat de %2 van een rand.</translation>
    </message>
    <message>
        <source>Of the four questions, the lab does not find these: %1.</source>
        <translation>Van de vier vragen vind ik deze niet terug: %1.</translation>
    </message>
    <message>
        <source>More has to be asked beside %1.</source>
        <translation>Naast %1 heb je nog een voorwaarde nodig.</translation>
    </message>
    <message>
        <source>Two branches each give the answer on their own, which acts as “or”. Both conditions have to hold.</source>
        <translation>Twee takken geven elk apart al het antwoord, en dat werkt als “or”. Maar de voorwaarden moeten allebei waar zijn.</translation>
    </message>
    <message>
        <source>The “elif” after it, and the answer between the two, then go.</source>
        <translation>De “elif” erna en het antwoord ertussen vallen dan weg.</translation>
    </message>
    <message>
        <source>Leave out the branch on line %1, and make the “elif” after it an “if”.</source>
        <translation>Laat de tak op regel %1 weg, en maak van de “elif” erna een “if”.</translation>
    </message>
    <message>
        <source>Leave out the branch on line %1.</source>
        <translation>Laat de tak op regel %1 weg.</translation>
    </message>
    <message>
        <source>After that, your test is right, but asks more than it needs to.</source>
        <translation>Daarna klopt je code, maar je test meer dan nodig is.</translation>
    </message>
    <message>
        <source>Mind the name “%1”: it is given a value from each rectangle, and keeps only the last.</source>
        <translation>Let op de naam “%1”: die krijgt een waarde van elke rechthoek, en onthoudt alleen de laatste.</translation>
    </message>
    <message>
        <source>Your comparisons ask more than the four questions. Those four are enough, once each.</source>
        <translation>Je code test meer dan de vier vragen. Die vier zijn genoeg, elk één keer.</translation>
    </message>
    <message>
        <source>Check “%1”: its two edges, its sign, and what your code does when it holds.</source>
        <translation>Controleer “%1”: de twee randen, het teken, en wat je code doet als de vergelijking waar is.</translation>
    </message>
    <message>
        <source>Not all of the four questions are asked yet.</source>
        <translation>Je code stelt nog niet alle vier de vragen.</translation>
    </message>
</context>
<context>
    <name>Variable</name>
    <message>
        <source>squares</source>
        <translation>kwadraten</translation>
    </message>
    <message>
        <source>radiusSum</source>
        <translation>somStralen</translation>
    </message>
    <message>
        <source>x%1</source>
        <extracomment>This and the next names are variables in code: ASCII letters only. %1 is 1 or 2.</extracomment>
        <translation>xpos%1</translation>
    </message>
    <message>
        <source>y%1</source>
        <translation>ypos%1</translation>
    </message>
    <message>
        <source>radius%1</source>
        <translation>straal%1</translation>
    </message>
    <message>
        <source>w%1</source>
        <translation>breedte%1</translation>
    </message>
    <message>
        <source>h%1</source>
        <translation>hoogte%1</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>afstand</translation>
    </message>
    <message>
        <source>collides</source>
        <translation>botsCheck</translation>
    </message>
    <message>
        <source>circlesCollide</source>
        <translation>cirkelsBotsen</translation>
    </message>
    <message>
        <source>rectanglesCollide</source>
        <translation>rechthoekenBotsen</translation>
    </message>
    <message>
        <source>circleHitsRectangle</source>
        <translation>cirkelBotstMetRechthoek</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cirkel</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechthoek</translation>
    </message>
    <message>
        <source>circles</source>
        <translation>cirkels</translation>
    </message>
    <message>
        <source>rectangles</source>
        <translation>rechthoeken</translation>
    </message>
    <message>
        <source>player</source>
        <translation>speler</translation>
    </message>
    <message>
        <source>other</source>
        <translation>ander</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>straal</translation>
    </message>
    <message>
        <source>w</source>
        <translation>breedte</translation>
    </message>
    <message>
        <source>h</source>
        <translation>hoogte</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>kleur</translation>
    </message>
    <message>
        <source>show</source>
        <translation>teken</translation>
    </message>
    <message>
        <source>playerIsHit</source>
        <translation>spelerBotst</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>diepte</translation>
    </message>
    <message>
        <source>toRight</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>toLeft</source>
        <translation>links</translation>
    </message>
    <message>
        <source>down</source>
        <translation>omlaag</translation>
    </message>
    <message>
        <source>up</source>
        <translation>omhoog</translation>
    </message>
    <message>
        <source>shortestPush</source>
        <translation>kortsteDuw</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>kortste</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>overlap</translation>
    </message>
    <message>
        <source>cx%1</source>
        <translation>mx%1</translation>
    </message>
    <message>
        <source>cy%1</source>
        <translation>my%1</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bal</translation>
    </message>
    <message>
        <source>balls</source>
        <translation>ballen</translation>
    </message>
    <message>
        <source>moveAndBounce</source>
        <translation>beweeg</translation>
    </message>
    <message>
        <source>moveEverything</source>
        <translation>beweegAlles</translation>
    </message>
    <message>
        <source>frameNumber</source>
        <translation>frameNummer</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punt</translation>
    </message>
    <message>
        <source>points</source>
        <translation>punten</translation>
    </message>
    <message>
        <source>pointInCircle</source>
        <translation>puntInCirkel</translation>
    </message>
    <message>
        <source>pointInRectangle</source>
        <translation>puntInRechthoek</translation>
    </message>
    <message>
        <source>diameter</source>
        <translation>diameter</translation>
    </message>
    <message>
        <source>lastMouse</source>
        <translation>vorigeMuis</translation>
    </message>
    <message>
        <source>collidesWith</source>
        <translation>botsCheck</translation>
    </message>
    <message>
        <source>game</source>
        <translation>spel</translation>
    </message>
    <message>
        <source>question</source>
        <translation>vraag</translation>
    </message>
    <message>
        <source>others</source>
        <translation>anderen</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>munten</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>munt</translation>
    </message>
    <message>
        <source>bullets</source>
        <translation>kogels</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>kogel</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>vijand</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muur</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>vorm</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>vormen</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>zwaartekracht</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>levens</translation>
    </message>
    <message>
        <source>wasHit</source>
        <translation>wasRaak</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>raak</translation>
    </message>
    <message>
        <source>gameOver</source>
        <translation>spelAf</translation>
    </message>
    <message>
        <source>firstHit</source>
        <translation>eersteBotsing</translation>
    </message>
    <message>
        <source>collide</source>
        <translation>botsenZe</translation>
    </message>
    <message>
        <source>backOut</source>
        <translation>gaTerug</translation>
    </message>
    <message>
        <source>out</source>
        <translation>duw</translation>
    </message>
    <message>
        <source>part</source>
        <translation>deel</translation>
    </message>
    <message>
        <source>moveATenth</source>
        <translation>beweegEenTiende</translation>
    </message>
    <message>
        <source>moveAndReact</source>
        <translation>beweegEnReageer</translation>
    </message>
    <message>
        <source>turnAtEdge</source>
        <translation>keerBijRand</translation>
    </message>
    <message>
        <source>steer</source>
        <translation>stuur</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>nadering</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>kwadraat</translation>
    </message>
    <message>
        <source>giveX</source>
        <translation>geefX</translation>
    </message>
    <message>
        <source>giveY</source>
        <translation>geefY</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>gemarkeerd</translation>
    </message>
    <message>
        <source>without</source>
        <translation>zonder</translation>
    </message>
    <message>
        <source>way</source>
        <translation>richting</translation>
    </message>
    <message>
        <source>steered</source>
        <translation>gestuurd</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>staat</translation>
    </message>
    <message>
        <source>pictureX%1</source>
        <translation>plaatjeX%1</translation>
    </message>
    <message>
        <source>pictureY%1</source>
        <translation>plaatjeY%1</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Lijnstuk</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>lijnstukken</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Veelhoek</translation>
    </message>
    <message>
        <source>polygons</source>
        <translation>veelhoeken</translation>
    </message>
    <message>
        <source>circleHitsSegment</source>
        <translation>cirkelRaaktLijnstuk</translation>
    </message>
    <message>
        <source>segmentsCross</source>
        <translation>lijnstukkenKruisen</translation>
    </message>
    <message>
        <source>pointOnSegment</source>
        <translation>puntOpLijnstuk</translation>
    </message>
    <message>
        <source>circleHitsPolygon</source>
        <translation>cirkelRaaktVeelhoek</translation>
    </message>
    <message>
        <source>shadowsOverlap</source>
        <translation>schaduwenOverlappen</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>hoeken</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>hoek</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>richtingAs</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>assen</translation>
    </message>
    <message>
        <source>axesOf</source>
        <translation>assenVan</translation>
    </message>
    <message>
        <source>shadow</source>
        <translation>schaduw</translation>
    </message>
    <message>
        <source>places</source>
        <translation>plekken</translation>
    </message>
    <message>
        <source>along</source>
        <translation>langs</translation>
    </message>
    <message>
        <source>aside</source>
        <translation>opzij</translation>
    </message>
    <message>
        <source>beyond</source>
        <translation>voorbij</translation>
    </message>
    <message>
        <source>sizeSquared</source>
        <translation>lengteKwadraat</translation>
    </message>
    <message>
        <source>nearEdge</source>
        <translation>bijRand</translation>
    </message>
    <message>
        <source>side</source>
        <translation>kant</translation>
    </message>
    <message>
        <source>leftOf</source>
        <translation>linksVan</translation>
    </message>
    <message>
        <source>rightOf</source>
        <translation>rechtsVan</translation>
    </message>
    <message>
        <source>corners%1</source>
        <translation>hoeken%1</translation>
    </message>
    <message>
        <source>side%1</source>
        <translation>kant%1</translation>
    </message>
    <message>
        <source>startX%1</source>
        <translation>beginX%1</translation>
    </message>
    <message>
        <source>startY%1</source>
        <translation>beginY%1</translation>
    </message>
    <message>
        <source>endX%1</source>
        <translation>eindX%1</translation>
    </message>
    <message>
        <source>endY%1</source>
        <translation>eindY%1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Speler</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bal</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>muren</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>levend</translation>
    </message>
    <message>
        <source>move</source>
        <translation>beweeg</translation>
    </message>
    <message>
        <source>overlapX</source>
        <translation>overlapX</translation>
    </message>
    <message>
        <source>overlapY</source>
        <translation>overlapY</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>los</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>scherm</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>klok</translation>
    </message>
    <message>
        <source>font</source>
        <translation>lettertype</translation>
    </message>
    <message>
        <source>running</source>
        <translation>bezig</translation>
    </message>
    <message>
        <source>event</source>
        <translation>gebeurtenis</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>COLLISION</source>
        <translation>BOTSING</translation>
    </message>
    <message>
        <source>NO COLLISION</source>
        <translation>GEEN BOTSING</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>JA</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NEE</translation>
    </message>
    <message>
        <source>The distance is %1 more than the sum of the radii.</source>
        <translation>De afstand is %1 groter dan de som van de stralen.</translation>
    </message>
    <message>
        <source>The distance is %1 less than the sum of the radii.</source>
        <translation>De afstand is %1 kleiner dan de som van de stralen.</translation>
    </message>
    <message>
        <source>The distance is %1 more than the radius.</source>
        <translation>De afstand is %1 groter dan de straal.</translation>
    </message>
    <message>
        <source>The distance is %1 less than the radius.</source>
        <translation>De afstand is %1 kleiner dan de straal.</translation>
    </message>
    <message>
        <source>The circle&apos;s centre is in the rectangle.</source>
        <translation>Het middelpunt van de cirkel ligt in de rechthoek.</translation>
    </message>
    <message>
        <source>They overlap in x (by %1) and in y (by %2).</source>
        <translation>Ze overlappen in x (%1) en in y (%2).</translation>
    </message>
    <message>
        <source>They overlap in x, but not in y.</source>
        <translation>Ze overlappen in x, maar niet in y.</translation>
    </message>
    <message>
        <source>They overlap in y, but not in x.</source>
        <translation>Ze overlappen in y, maar niet in x.</translation>
    </message>
    <message>
        <source>They overlap neither in x nor in y.</source>
        <translation>Ze overlappen niet in x en niet in y.</translation>
    </message>
    <message>
        <source>The point is between the edges in x and in y.</source>
        <translation>Het punt ligt in x en in y tussen de randen.</translation>
    </message>
    <message>
        <source>The point&apos;s x fits, but its y does not.</source>
        <translation>Het punt ligt in x tussen de randen, maar in y niet.</translation>
    </message>
    <message>
        <source>The point&apos;s y fits, but its x does not.</source>
        <translation>Het punt ligt in y tussen de randen, maar in x niet.</translation>
    </message>
    <message>
        <source>Neither the point&apos;s x nor its y fits.</source>
        <translation>Het punt ligt in x niet tussen de randen, en in y ook niet.</translation>
    </message>
    <message>
        <source>The points are not at the same place.</source>
        <translation>De punten liggen niet op dezelfde plek.</translation>
    </message>
    <message>
        <source>They just touch, and that counts.</source>
        <translation>Ze raken elkaar precies, en dat telt mee.</translation>
    </message>
    <message>
        <source>They just touch, and that does not count.</source>
        <translation>Ze raken elkaar precies, en dat telt niet mee.</translation>
    </message>
    <message>
        <source>They just meet in x, but there is a gap in y.</source>
        <translation>In x raken ze elkaar precies, maar in y zit er ruimte tussen.</translation>
    </message>
    <message>
        <source>They just meet in y, but there is a gap in x.</source>
        <translation>In y raken ze elkaar precies, maar in x zit er ruimte tussen.</translation>
    </message>
    <message>
        <source>They have no point in common.</source>
        <translation>Ze hebben geen enkel punt gemeen.</translation>
    </message>
    <message>
        <source>They overlap.</source>
        <translation>Ze overlappen.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Draw it, and write down where it is.</source>
        <translation>Teken de vorm en schrijf op waar die staat.</translation>
    </message>
    <message>
        <source>Draw the right triangle first.</source>
        <translation>Teken eerst de rechthoekige driehoek.</translation>
    </message>
    <message>
        <source>Show your working. Then draw the shapes to check it.</source>
        <translation>Schrijf je berekening op. Teken daarna de vormen ter controle.</translation>
    </message>
    <message>
        <source>Show your working.</source>
        <translation>Schrijf je berekening op.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwoord: %1</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Botsingen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klas</translation>
    </message>
    <message>
        <source>Collisions: answer key</source>
        <translation>Botsingen: antwoordblad</translation>
    </message>
    <message>
        <source>%1 is the width of r1, and %2 its height.</source>
        <translation>%1 is de breedte van r1 en %2 de hoogte.</translation>
    </message>
    <message>
        <source>for example %1</source>
        <translation>bijvoorbeeld %1</translation>
    </message>
</context>
<context>
    <name>Write</name>
    <message>
        <source>This gives no yes or no. Compare two values with &lt;, &gt;, &lt;= or &gt;=.</source>
        <translation>Hier komt geen ja of nee uit. Vergelijk twee waarden met &lt;, &gt;, &lt;= of &gt;=.</translation>
    </message>
    <message>
        <source>The lab cannot work this out. Use the function&apos;s own names, numbers, + - * / and sqrt.</source>
        <translation>Dit kan ik niet uitrekenen. Gebruik de namen uit de functie, getallen, + - * / en sqrt.</translation>
    </message>
    <message>
        <source>Try this line</source>
        <translation>Probeer deze regel</translation>
    </message>
    <message>
        <source>The function has no “%1”. Use the names in the lines above.</source>
        <translation>De functie heeft geen “%1”. Gebruik de namen uit de regels erboven.</translation>
    </message>
    <message>
        <source>The arrow is that long. Drag %1, and watch it follow.</source>
        <translation>Zo lang is de pijl. Sleep %1 en kijk hoe hij volgt.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwoord tonen</translation>
    </message>
    <message>
        <source>Type your line in the field first.</source>
        <translation>Typ eerst je regel in het vak.</translation>
    </message>
    <message>
        <source>The lesson&apos;s own line cannot be worked out. %1</source>
        <translation>De regel van de les zelf kan niet worden uitgerekend. %1</translation>
    </message>
    <message>
        <source>This gives a yes or no, and the step asks for a number.</source>
        <translation>Dit geeft ja of nee, en de stap vraagt om een getal.</translation>
    </message>
    <message>
        <source>Almost: it goes wrong only when edges meet exactly, as here. %1</source>
        <translation>Bijna: het gaat alleen mis als randen elkaar precies raken, zoals hier. %1</translation>
    </message>
    <message>
        <source>Not yet. Look at the picture: there your line gives %1, and it should give %2.</source>
        <translation>Nog niet. Kijk naar de tekening: daar geeft jouw regel %1, en dat moet %2 zijn.</translation>
    </message>
    <message>
        <source>With the shapes where they are now: %1</source>
        <translation>Met de vormen op deze plek: %1</translation>
    </message>
    <message>
        <source>In the purple places your line says yes. Drag %1 there.</source>
        <translation>Op de paarse plekken zegt je regel ja. Sleep %1 erheen.</translation>
    </message>
    <message>
        <source>It has to work wherever the shapes are, so the lab has moved one. Now your line gives %1, and it should give %2.</source>
        <translation>Het moet overal kloppen, dus ik heb een vorm verplaatst. Nu geeft jouw regel %1, en dat moet %2 zijn.</translation>
    </message>
</context>
</TS>
