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
    <name>Canvas</name>
    <message>
        <source>gap %1</source>
        <translation>ruimte %1</translation>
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
</context>
<context>
    <name>Cause</name>
    <message>
        <source>It never ends. Look for a loop whose condition stays true.</source>
        <translation>De code stopt nooit. Zoek een lus waarvan de voorwaarde waar blijft.</translation>
    </message>
    <message>
        <source>It keeps on printing. Look for a loop that never ends.</source>
        <translation>De code blijft printen. Zoek een lus die nooit stopt.</translation>
    </message>
    <message>
        <source>It waits for someone to type. A collision test gets its numbers as arguments.</source>
        <translation>De code wacht tot iemand typt. Een botstest krijgt zijn getallen als argumenten.</translation>
    </message>
    <message>
        <source>It ends the whole program instead of giving an answer.</source>
        <translation>De code stopt het hele programma in plaats van antwoord te geven.</translation>
    </message>
    <message>
        <source>It uses more and more memory. Look for a list or a text that keeps growing.</source>
        <translation>De code gebruikt steeds meer geheugen. Zoek een lijst of tekst die blijft groeien.</translation>
    </message>
    <message>
        <source>The function keeps calling itself, without end.</source>
        <translation>De functie blijft zichzelf aanroepen, zonder einde.</translation>
    </message>
    <message>
        <source>It tries to use a file, the network or another program. That is not allowed here.</source>
        <translation>De code wil een bestand, het netwerk of een ander programma gebruiken. Dat mag hier niet.</translation>
    </message>
    <message>
        <source>Code cannot have the sign %1 in it. Type it with the keyboard&apos;s plain signs.</source>
        <translation>Het teken %1 kan niet in code. Gebruik de gewone tekens van het toetsenbord.</translation>
    </message>
    <message>
        <source>%1 is the wrong way round. Write &lt;= or &gt;=.</source>
        <translation>%1 staat verkeerd om. Schrijf &lt;= of &gt;=.</translation>
    </message>
    <message>
        <source>A text or a comment is opened but never closed. Check the quotes.</source>
        <translation>Een tekst of commentaar is geopend maar nooit gesloten. Kijk de aanhalingstekens na.</translation>
    </message>
    <message>
        <source>The brackets do not match. Each ( [ or { needs its own ) ] or }.</source>
        <translation>De haakjes kloppen niet. Bij elke ( [ of { hoort een eigen ) ] of }.</translation>
    </message>
    <message>
        <source>%1 is used before it has a value.</source>
        <translation>%1 wordt gebruikt voordat het een waarde heeft.</translation>
    </message>
    <message>
        <source>The name %1 is unknown. Check its spelling, and that it gets a value first.</source>
        <translation>De naam %1 is onbekend. Kijk de spelling na, en of die eerst een waarde krijgt.</translation>
    </message>
    <message>
        <source>This line cannot be read. Look for a missing or an extra sign, here or just before.</source>
        <translation>Deze regel is niet te lezen. Zoek een teken te veel of te weinig, hier of vlak ervoor.</translation>
    </message>
    <message>
        <source>Some lines are indented with tabs and some with spaces. They look alike, but Python cannot mix them.</source>
        <translation>Sommige regels springen in met tabs en andere met spaties. Dat ziet er hetzelfde uit, maar Python kan ze niet mengen.</translation>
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
        <translation>Deze return staat buiten de functie. Spring in, zodat hij bij de def hoort.</translation>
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
        <translation>Een enkele = slaat een waarde op. Schrijf ==, &lt;= of &gt;= om te vergelijken.</translation>
    </message>
    <message>
        <source>A colon (:) is missing at the end of this line.</source>
        <translation>Aan het eind van deze regel ontbreekt een dubbele punt (:).</translation>
    </message>
    <message>
        <source>Python does not know %1. Write True and False, with one capital.</source>
        <translation>Python kent %1 niet. Schrijf True en False, met één hoofdletter.</translation>
    </message>
    <message>
        <source>The module %1 is not available here. Only Python&apos;s own modules and pyxel are.</source>
        <translation>De module %1 is hier niet beschikbaar. Alleen die van Python zelf en pyxel zijn er.</translation>
    </message>
    <message>
        <source>Round brackets follow something that is not a function. To pick an item, use [ and ].</source>
        <translation>Er staan ronde haakjes achter iets wat geen functie is. Gebruik [ en ] om een item te kiezen.</translation>
    </message>
    <message>
        <source>It asks for an item that is not there. Counting starts at 0, so four items are 0 to 3.</source>
        <translation>De code vraagt een item dat er niet is. Tellen begint bij 0, dus vier items zijn 0 tot en met 3.</translation>
    </message>
    <message>
        <source>There are not as many names before the = as there are values after it.</source>
        <translation>Voor de = staan niet evenveel namen als er waarden na staan.</translation>
    </message>
    <message>
        <source>A single value is used as if it were a list or a tuple.</source>
        <translation>Een losse waarde wordt gebruikt alsof het een lijst of tupel is.</translation>
    </message>
    <message>
        <source>Two different kinds of value meet here, such as a tuple and a number.</source>
        <translation>Hier komen twee soorten waarden samen, zoals een tupel en een getal.</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>De code deelt door nul.</translation>
    </message>
    <message>
        <source>It takes the root of a negative number.</source>
        <translation>De code neemt de wortel van een negatief getal.</translation>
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
        <translation>Dezelfde naam wordt twee keer gedeclareerd. Schrijf let alleen de eerste keer.</translation>
    </message>
    <message>
        <source>It asks for %1 of something that does not exist.</source>
        <translation>De code vraagt %1 van iets wat niet bestaat.</translation>
    </message>
    <message>
        <source>It stops with an error.</source>
        <translation>De code stopt met een fout.</translation>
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
        <translation>De naam %1 is hier onbekend. Hoort deze regel bij de functie, laat hem dan inspringen. Controleer anders de spelling.</translation>
    </message>
</context>
<context>
    <name>Centres</name>
    <message>
        <source>%1: the corner %2 plus half the size</source>
        <translation>%1: de hoek %2 plus de halve afmeting</translation>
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
        <translation>Fout als het midden van %1 in het getinte vlak ligt.</translation>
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
        <translation>In je code telt precies raken maar soms mee. Kijk elke &lt; en &lt;= na.</translation>
    </message>
    <message>
        <source>It is not clear which function is the collision test, or what its values mean.</source>
        <translation>Het is niet duidelijk welke functie de botstest is, of wat de waarden betekenen.</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>De code is niet te lezen</translation>
    </message>
    <message>
        <source>Help the lab to read it</source>
        <translation>Deze code is niet duidelijk</translation>
    </message>
    <message>
        <source>It does not run</source>
        <translation>De code werkt niet</translation>
    </message>
    <message>
        <source>It gives no yes or no</source>
        <translation>Er komt geen ja of nee uit</translation>
    </message>
    <message>
        <source>It is wrong</source>
        <translation>De code is fout</translation>
    </message>
    <message>
        <source>No fault found</source>
        <translation>Geen fout gevonden</translation>
    </message>
    <message>
        <source>There is no function called %1.</source>
        <translation>Er is geen functie die %1 heet.</translation>
    </message>
    <message>
        <source>It was right in all %1 scenes tried. That is good evidence, but no proof.</source>
        <translation>De code klopte in alle %1 geteste situaties. Dat zegt veel, maar het is geen bewijs.</translation>
    </message>
    <message>
        <source>In this scene it gives %1.</source>
        <translation>In deze situatie komt er %1 uit.</translation>
    </message>
    <message>
        <source>The code is longer than the limit of %1 kB.</source>
        <translation>De code is langer dan de grens van %1 kB.</translation>
    </message>
    <message>
        <source>This computer cannot shut the code in: it could read and change your files. Check only code that you trust.</source>
        <translation>Deze computer kan de code niet afschermen: die zou je bestanden kunnen lezen en wijzigen. Controleer alleen code die je vertrouwt.</translation>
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
        <translation>In elke geteste situatie waarin %1, zegt de code %2.</translation>
    </message>
    <message>
        <source>Of %1 scenes, missed hits: %2; false hits: %3.</source>
        <translation>In %1 situaties: %2 keer een botsing gemist, %3 keer vals alarm.</translation>
    </message>
    <message>
        <source>Checking JavaScript needs QuickJS (qjs), which was not found on this computer.</source>
        <translation>Om JavaScript te controleren is QuickJS (qjs) nodig, en dat is op deze computer niet gevonden.</translation>
    </message>
    <message>
        <source>Co&amp;rrect the reading…</source>
        <translation>&amp;Interpretatie aanpassen…</translation>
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
        <source>My code</source>
        <translation>Mijn code</translation>
    </message>
    <message>
        <source>A whole class</source>
        <translation>Een hele klas</translation>
    </message>
    <message>
        <source>Check a &amp;folder…</source>
        <translation>&amp;Map controleren…</translation>
    </message>
    <message>
        <source>Save as CS&amp;V…</source>
        <translation>Opslaan als CS&amp;V…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Aantal</translation>
    </message>
    <message>
        <source>Run it anyway</source>
        <translation>Toch uitvoeren</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Controleren</translation>
    </message>
    <message>
        <source>&amp;Open code…</source>
        <translation>Code &amp;openen…</translation>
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
        <source>With the dot of %1 here:</source>
        <translation>Met de stip van %1 hier:</translation>
    </message>
    <message>
        <source>missed hit</source>
        <translation>gemist</translation>
    </message>
    <message>
        <source>false hit</source>
        <translation>vals alarm</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>geen antwoord</translation>
    </message>
    <message>
        <source>Put the numbers of this scene into your code by hand. Which line does something else than you meant?</source>
        <translation>Vul de getallen van deze situatie met de hand in je code in. Welke regel doet iets anders dan je bedoelde?</translation>
    </message>
    <message>
        <source>Open this scene in Explore, and compare each row there with your code.</source>
        <translation>Open deze situatie in Ontdekken en vergelijk daar elke rij met je code.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Bezig…</translation>
    </message>
    <message>
        <source>Is your collision code right?</source>
        <translation>Klopt jouw botscode?</translation>
    </message>
    <message>
        <source>Paste JavaScript or Python that tests two circles or two rectangles, and press Check. The lab looks for a scene in which it is wrong.</source>
        <translation>Plak JavaScript of Python dat twee cirkels of twee rechthoeken test en klik op Controleren. Het lab zoekt een situatie waarin het misgaat.</translation>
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
        <translation>Jouw code zegt</translation>
    </message>
    <message>
        <source>touching</source>
        <translation>raken precies</translation>
    </message>
    <message>
        <source>They only touch: either answer will do.</source>
        <translation>Ze raken precies: beide antwoorden mogen.</translation>
    </message>
    <message>
        <source>Here your code is right.</source>
        <translation>Hier klopt je code.</translation>
    </message>
    <message>
        <source>Here your code is wrong.</source>
        <translation>Hier is je code fout.</translation>
    </message>
    <message>
        <source>The program that runs the code did not start or did not answer.</source>
        <translation>Het programma dat de code uitvoert, startte niet of gaf geen antwoord.</translation>
    </message>
    <message>
        <source>%1 must take two values, one for each shape.</source>
        <translation>%1 moet twee waarden meekrijgen, één voor elke vorm.</translation>
    </message>
    <message>
        <source>Checking Python needs Python 3, which was not found on this computer. Install it, and start Hitbox Lab again.</source>
        <translation>Om Python te controleren is Python 3 nodig, en dat is op deze computer niet gevonden. Installeer het en start Hitbox Lab opnieuw.</translation>
    </message>
    <message>
        <source>There is no code here yet.</source>
        <translation>Hier staat nog geen code.</translation>
    </message>
    <message>
        <source>Faulty examples</source>
        <translation>Foute voorbeelden</translation>
    </message>
    <message>
        <source>Replace your code with this example?</source>
        <translation>Je code vervangen door dit voorbeeld?</translation>
    </message>
    <message>
        <source>Ctrl + Z in the editor brings your code back.</source>
        <translation>Met Ctrl + Z in de editor krijg je je code terug.</translation>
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
        <translation>%2 schuin linksboven %1 ligt</translation>
    </message>
    <message>
        <source>%2 is diagonally above %1, to the right</source>
        <translation>%2 schuin rechtsboven %1 ligt</translation>
    </message>
    <message>
        <source>%2 is diagonally below %1, to the left</source>
        <translation>%2 schuin linksonder %1 ligt</translation>
    </message>
    <message>
        <source>%2 is diagonally below %1, to the right</source>
        <translation>%2 schuin rechtsonder %1 ligt</translation>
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
        <source>w is the width (along x) and h is the height (along y).</source>
        <translation>breedte is hier horizontaal (langs x) en hoogte is verticaal (langs y).</translation>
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
        <translation>Een optie mist haar waarde, of heeft er een die er niet bij hoort.</translation>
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
        <translation>Schrijft een situatie weg als afbeelding met uitleg, of als programma.</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>UIT</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .js (p5.js) or .py (Pyxel).</source>
        <translation>Het bestand dat je wilt maken: .png, .svg, .pdf, .js (p5.js) of .py (Pyxel).</translation>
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
        <translation>De export zou de situatie zelf vervangen.</translation>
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
        <translation>Controleert de botscode van leerlingen, in .py- en .js-bestanden of in mappen. Wat je niet opgeeft, wordt uit de code afgeleid.</translation>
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
        <translation>Opent het programma, met de situatie, de les of het resultaat uit BESTAND als je dat opgeeft. Deze werken zonder venster:</translation>
    </message>
    <message>
        <source>A class code already says what --count, --seed and --pair do.</source>
        <translation>Een klascode legt --count, --seed en --pair al vast.</translation>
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
        <translation>Het antwoordblad zou het werkblad vervangen. Geef het een andere naam.</translation>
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
        <translation>Het aantal nieuwe opgaven. Standaard 10, of geen na situaties.</translation>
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
        <translation>Voorspellen en dan de rijen onthullen</translation>
    </message>
    <message>
        <source>Put the shapes apart</source>
        <translation>De vormen los leggen</translation>
    </message>
    <message>
        <source>Make them just touch</source>
        <translation>Ze precies laten raken</translation>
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
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The smaller overlap, in x or in y</source>
        <translation>De kleinste overlap, in x of in y</translation>
    </message>
    <message>
        <source>Touching counts. Collision?</source>
        <translation>Raken telt mee. Botsing?</translation>
    </message>
    <message>
        <source>It does not count. Collision?</source>
        <translation>Raken telt niet mee. Botsing?</translation>
    </message>
    <message>
        <source>These engines always count touching. Do they see a collision?</source>
        <translation>In deze engines telt raken altijd mee. Zien ze een botsing?</translation>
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
        <translation>Langs de hoek</translation>
    </message>
    <message>
        <source>Centre inside</source>
        <translation>Middelpunt binnenin</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>There is one mistake in this function. Find it.</source>
        <translation>In deze functie zit één fout. Zoek die.</translation>
    </message>
    <message>
        <source>Circles %1</source>
        <translation>Cirkels %1</translation>
    </message>
    <message>
        <source>Rectangles %1</source>
        <translation>Rechthoeken %1</translation>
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
        <translation>p5.js-schets</translation>
    </message>
    <message>
        <source>Pyxel program</source>
        <translation>Pyxel-programma</translation>
    </message>
    <message>
        <source>There is nothing to export: the scene has no shapes.</source>
        <translation>Er is niets te exporteren: de situatie heeft geen vormen.</translation>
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
        <translation>Heb je maar één straal gebruikt? Ze tellen allebei: het middelpunt van c2 hoeft alleen in de gestippelde cirkel te komen.</translation>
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
        <translation>Heb je maar langs één as gekeken? Zowel x als y telt. Kijk naar de rij die oplicht.</translation>
    </message>
    <message>
        <source>Did you think of the rule? These shapes just touch, so the rule decides. See the row that is lit.</source>
        <translation>Heb je aan de afspraak gedacht? De vormen raken elkaar precies, dus de afspraak beslist. Kijk naar de rij die oplicht.</translation>
    </message>
    <message>
        <source>Did you look at the corners? None is inside the other rectangle, and still they overlap.</source>
        <translation>Heb je naar de hoeken gekeken? Geen enkele ligt in de andere rechthoek, en toch overlappen ze.</translation>
    </message>
    <message>
        <source>Did you give r2 the size of r1? That is the dashed rectangle. Each has its own width and height.</source>
        <translation>Heb je r2 de maat van r1 gegeven? Dat is de gestippelde rechthoek. Elk heeft een eigen breedte en hoogte.</translation>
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
        <translation>Heb je dx en dy opgeteld? Dat is de weg om de hoek, zo lang als de straal van de stippelcirkel. De afstand is de rechte lijn.</translation>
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
        <translation>Het bestand is groter dan de grens van %1 MB.</translation>
    </message>
    <message>
        <source>The text is damaged: part of it is in another encoding.</source>
        <translation>De tekst is beschadigd: een deel heeft een andere codering.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Dit is geen tekstbestand.</translation>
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
</context>
<context>
    <name>Help</name>
    <message>
        <source>Select the next shape, row or piece of code</source>
        <translation>Kies de volgende vorm, de volgende rij of het volgende stuk code</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pijltjestoetsen</translation>
    </message>
    <message>
        <source>Move the shape by 1, or with Shift by 10</source>
        <translation>Verplaats de vorm met 1, of met Shift met 10</translation>
    </message>
    <message>
        <source>Ctrl + arrow keys</source>
        <translation>Ctrl + pijltjestoetsen</translation>
    </message>
    <message>
        <source>Resize the shape</source>
        <translation>Maak de vorm groter of kleiner</translation>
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
        <translation>Laat die rij en haar randen oplichten</translation>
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
        <translation>Ontdek hoe games botsingen herkennen.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt. The Portuguese and Dutch texts are model-written.</source>
        <translation>Vrije software onder de MIT-licentie, gemaakt met Qt. De Portugese en Nederlandse teksten zijn door een taalmodel geschreven.</translation>
    </message>
    <message>
        <source>Shift + click</source>
        <translation>Shift + klik</translation>
    </message>
    <message>
        <source>Pin this shape and the selected one as the pair</source>
        <translation>Zet deze vorm en de gekozen vorm vast als paar</translation>
    </message>
    <message>
        <source>Reveal the next hidden answer; in Play, start or pause</source>
        <translation>Toon het volgende antwoord; bij Spelen: start of pauzeer</translation>
    </message>
    <message>
        <source>Go to Explore, Play, Learn or Check code</source>
        <translation>Naar Ontdekken, Spelen, Leren of Code controleren</translation>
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
        <translation>moet van %1 tot en met %2 zijn, niet %3.</translation>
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
        <source>Teacher</source>
        <translation>Docent</translation>
    </message>
    <message>
        <source>New learner…</source>
        <translation>Nieuwe leerling…</translation>
    </message>
    <message>
        <source>Clear the previous learner&apos;s work?</source>
        <translation>Het werk van de vorige leerling wissen?</translation>
    </message>
    <message>
        <source>Lesson progress, answers, name, code and scenes go from the lab. Files that were saved stay where they are.</source>
        <translation>De voortgang, de antwoorden, de naam, de code en de situaties verdwijnen uit het programma. Opgeslagen bestanden blijven staan.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>The answers to the class code have not been saved yet.</source>
        <translation>De antwoorden bij de klascode zijn nog niet opgeslagen.</translation>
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
        <translation>Een stap kan hooguit %1 vormen hebben.</translation>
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
        <translation>Een les kan hooguit %1 stappen hebben.</translation>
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
        <source>This line belongs under a circle or a rectangle.</source>
        <translation>Deze regel hoort onder een cirkel of een rechthoek.</translation>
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
        <source>Lesson</source>
        <translation>Les</translation>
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
        <source>That was the last step.</source>
        <translation>Dat was de laatste stap.</translation>
    </message>
    <message>
        <source>You have done every step of this lesson.</source>
        <translation>Je hebt alle stappen van deze les gedaan.</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2. Go back for the rest whenever you like.</source>
        <translation>Stappen gedaan: %1 van de %2. Ga terug voor de rest wanneer je wilt.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Stap %1 van %2</translation>
    </message>
    <message>
        <source>%1 · done</source>
        <translation>%1 · gedaan</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Goed gedaan!</translation>
    </message>
    <message>
        <source>Not quite. Look again.</source>
        <translation>Nog niet. Kijk nog eens.</translation>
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
        <translation>Het spel stopte te laat. De vormen bewogen verder voordat het op de botsing reageerde.</translation>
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
        <source>C&amp;lass</source>
        <translation>&amp;Klas</translation>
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
</context>
<context>
    <name>Mistake</name>
    <message>
        <source>Yes and no are swapped</source>
        <translation>Ja en nee zijn verwisseld</translation>
    </message>
    <message>
        <source>Your test finds out when the shapes are apart. A collision is the opposite.</source>
        <translation>Je test ontdekt wanneer de vormen los liggen. Een botsing is het omgekeerde.</translation>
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
        <translation>Straal en diameter zijn verward</translation>
    </message>
    <message>
        <source>The diameter is twice the radius. The test needs the radii.</source>
        <translation>De diameter is twee keer de straal. De test heeft de stralen nodig.</translation>
    </message>
    <message>
        <source>Only one side of the comparison is squared</source>
        <translation>Maar één kant van de vergelijking is gekwadrateerd</translation>
    </message>
    <message>
        <source>Either take the root of dx² + dy², or square the sum of the radii. Do exactly one.</source>
        <translation>Neem de wortel van dx² + dy², óf kwadrateer de som van de stralen. Doe precies één van beide.</translation>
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
        <translation>Test of getallen gelijk zijn</translation>
    </message>
    <message>
        <source>Shapes can overlap without any two numbers being equal. Ask which is smaller.</source>
        <translation>Vormen kunnen overlappen zonder dat er getallen gelijk zijn. Vraag welk getal kleiner is.</translation>
    </message>
    <message>
        <source>^ is not a power</source>
        <translation>^ is geen macht</translation>
    </message>
    <message>
        <source>Write dx ** 2 or dx * dx.</source>
        <translation>Schrijf dx ** 2 of dx * dx.</translation>
    </message>
    <message>
        <source>Only corners are tested</source>
        <translation>Alleen hoeken worden getest</translation>
    </message>
    <message>
        <source>Rectangles can overlap without that corner being inside the other one. Compare edges.</source>
        <translation>Rechthoeken kunnen overlappen zonder dat die hoek in de ander ligt. Vergelijk randen.</translation>
    </message>
    <message>
        <source>It tests whether one is wholly inside the other</source>
        <translation>Test of de een helemaal in de ander ligt</translation>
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
        <translation>Breedte en hoogte zijn verward</translation>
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
        <translation>x en y zijn de linkerbovenhoek. Zijn ze bij jou het middelpunt, pas dan de interpretatie aan.</translation>
    </message>
    <message>
        <source>“And” and “or” are swapped</source>
        <translation>“En” en “of” zijn verwisseld</translation>
    </message>
    <message>
        <source>One gap is enough to be apart. For a collision, all four conditions must hold.</source>
        <translation>Eén tussenruimte is genoeg om los te liggen. Voor een botsing moeten alle vier de voorwaarden kloppen.</translation>
    </message>
    <message>
        <source>Only half of the condition is negated</source>
        <translation>De ontkenning is maar half gedaan</translation>
    </message>
    <message>
        <source>To negate it, turn every comparison round and also swap “and” with “or”.</source>
        <translation>Draai voor een ontkenning elke vergelijking om en verwissel ook “en” en “of”.</translation>
    </message>
    <message>
        <source>y is taken to point up</source>
        <translation>y wijst in je code omhoog</translation>
    </message>
    <message>
        <source>On a screen y points down, so the bottom edge is at y plus the height.</source>
        <translation>Op een scherm wijst y omlaag, dus de onderrand ligt op y plus de hoogte.</translation>
    </message>
    <message>
        <source>There are four: for the right, the left, the bottom and the top.</source>
        <translation>Het zijn er vier: voor rechts, links, onder en boven.</translation>
    </message>
    <message>
        <source>A comparison is the wrong way round</source>
        <translation>Een vergelijking staat verkeerd om</translation>
    </message>
    <message>
        <source>Read each &lt; and &gt; aloud, and check it against the picture.</source>
        <translation>Lees elke &lt; en &gt; hardop en vergelijk met het plaatje.</translation>
    </message>
    <message>
        <source>An x is compared with a y</source>
        <translation>Een x wordt met een y vergeleken</translation>
    </message>
    <message>
        <source>Left and right go with x; top and bottom go with y.</source>
        <translation>Links en rechts horen bij x; boven en onder bij y.</translation>
    </message>
    <message>
        <source>A number of the wrong rectangle is used</source>
        <translation>Een getal komt van de verkeerde rechthoek</translation>
    </message>
    <message>
        <source>Each comparison needs one edge of each rectangle. Check every 1 and 2.</source>
        <translation>Elke vergelijking gebruikt van elke rechthoek één rand. Kijk elke 1 en 2 na.</translation>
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
        <translation>Eén kant van “en” of “of” is geen vergelijking</translation>
    </message>
    <message>
        <source>“a or b &lt; c” does not compare a with c. Write “a &lt; c or b &lt; c”.</source>
        <translation>“a or b &lt; c” vergelijkt a niet met c. Schrijf “a &lt; c or b &lt; c”.</translation>
    </message>
    <message>
        <source>Conditions are joined with a comma</source>
        <translation>Voorwaarden zijn met een komma verbonden</translation>
    </message>
    <message>
        <source>A comma does not mean “and”. Write the word or the sign for it.</source>
        <translation>Een komma betekent geen “en”. Schrijf het woord of het teken ervoor.</translation>
    </message>
    <message>
        <source>Whole tuples are compared</source>
        <translation>Hele tupels worden vergeleken</translation>
    </message>
    <message>
        <source>That mostly compares their first numbers. Compare one coordinate at a time.</source>
        <translation>Dat vergelijkt meestal alleen het eerste getal. Vergelijk één coördinaat tegelijk.</translation>
    </message>
    <message>
        <source>= stands where a comparison should</source>
        <translation>Er staat = waar een vergelijking hoort</translation>
    </message>
    <message>
        <source>A single = stores a value. To compare, write ==, &lt;= or &gt;=.</source>
        <translation>Een enkele = slaat een waarde op. Schrijf ==, &lt;= of &gt;= om te vergelijken.</translation>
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
        <translation>De test moet met alle getallen werken, ook met getallen die je niet hebt gezien.</translation>
    </message>
    <message>
        <source>The answer is a text, not true or false</source>
        <translation>Het antwoord is een tekst, geen waar of onwaar</translation>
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
        <translation>Kan eindigen zonder return</translation>
    </message>
    <message>
        <source>Every way through the function must end in a return with a value.</source>
        <translation>Elke weg door de functie moet eindigen met een return met een waarde.</translation>
    </message>
    <message>
        <source>The rule for touching is overlooked</source>
        <translation>De afspraak over precies raken is vergeten</translation>
    </message>
    <message>
        <source>If touching counts, equal is a collision too. If not, it is none.</source>
        <translation>Als precies raken meetelt, is gelijk ook een botsing. Anders niet.</translation>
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
        <source>Look for a condition that can never be false. Are “and” and “or” in the right places?</source>
        <translation>Zoek een voorwaarde die nooit onwaar kan zijn. Staan “en” en “of” op de goede plek?</translation>
    </message>
    <message>
        <source>Look for conditions that can never all be true together. Are “and” and “or” in the right places?</source>
        <translation>Zoek voorwaarden die nooit tegelijk waar kunnen zijn. Staan “en” en “of” op de goede plek?</translation>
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
        <translation>Je vergelijkt de goede randen. Controleer elke “en”, “of” en “niet”, en de haakjes.</translation>
    </message>
    <message>
        <source>Moving both shapes together changes the answer</source>
        <translation>Beide vormen samen verschuiven verandert het antwoord</translation>
    </message>
    <message>
        <source>Look for a position that is compared with a size, a distance or a fixed number.</source>
        <translation>Zoek een positie die je vergelijkt met een afmeting, een afstand of een vast getal.</translation>
    </message>
    <message>
        <source>Texts are compared, not numbers</source>
        <translation>Er worden teksten vergeleken, geen getallen</translation>
    </message>
    <message>
        <source>A name in quotes is only a text. Leave out the quotes to use its value.</source>
        <translation>Een naam tussen aanhalingstekens is alleen tekst. Laat ze weg om de waarde te gebruiken.</translation>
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
        <translation>“%1” is geen geheel getal. Het lab werkt zonder decimalen.</translation>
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
        <translation>Is het een botsing als de vormen elkaar alleen precies raken?</translation>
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
        <translation>Reken elke rij uit.</translation>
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
        <translation>De uitwerking volgt na je antwoord.</translation>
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
        <translation>hier geraakt</translation>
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
        <translation>Een game test alleen waar de vormen in elk frame zijn. Een baantest volgt de hele baan tussen twee frames.</translation>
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
        <translation>Na %1 van de stap, met %2 op %3.</translation>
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
        <translation>tijd overleefd</translation>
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
        <translation>&amp;Dit frame ontdekken</translation>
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
        <source>From Explore</source>
        <translation>Uit Ontdekken</translation>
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
        <source>Click the blue ball, then dodge with mouse or arrow keys.</source>
        <translation>Klik op de blauwe bal en ontwijk met muis of pijltjes.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>A class code has six letters and digits.</source>
        <translation>Een klascode bestaat uit zes letters en cijfers.</translation>
    </message>
    <message>
        <source>“%1” is not a class code. Check each character.</source>
        <translation>“%1” is geen klascode. Controleer elk teken.</translation>
    </message>
    <message>
        <source>This code is mistyped, or it needs a newer Hitbox Lab.</source>
        <translation>Deze code is verkeerd getypt, of er is een nieuwere Hitbox Lab voor nodig.</translation>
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
        <source>Level %1 of %2 · right so far: %3 of %4</source>
        <translation>Niveau %1 van %2 · tot nu toe goed: %3 van de %4</translation>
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
        <source>Your name or nickname</source>
        <translation>Je naam of bijnaam</translation>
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
        <translation>Plak dit in een p5.js-schets om het te starten.</translation>
    </message>
    <message>
        <source>To run it, install Pyxel and start this file with Python.</source>
        <translation>Installeer Pyxel en start dit bestand met Python.</translation>
    </message>
    <message>
        <source>p5.js wants the diameter, not the radius.</source>
        <translation>p5.js wil de diameter, niet de straal.</translation>
    </message>
    <message>
        <source>Test the player against each of the other shapes.</source>
        <translation>Test de speler tegen elk van de andere vormen.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rood</translation>
    </message>
    <message>
        <source>Hold the mouse button to steer. The game stops at the first hit.</source>
        <translation>Houd de muisknop ingedrukt om te sturen. Het spel stopt bij de eerste botsing.</translation>
    </message>
    <message>
        <source>Past a wall and heading outward? Then turn round.</source>
        <translation>Voorbij een muur en op weg naar buiten? Keer dan om.</translation>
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
        <translation>Hoe diep: de straal min de afstand</translation>
    </message>
    <message>
        <source>How deep: the radii minus the distance</source>
        <translation>Hoe diep: de stralen min de afstand</translation>
    </message>
    <message>
        <source>If the centres are the same, the push is to the right.</source>
        <translation>Bij hetzelfde middelpunt gaat de duw naar rechts.</translation>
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
        <translation>%1 gaat %2, %3 en %4.</translation>
    </message>
    <message>
        <source>%1 goes %2 %3.</source>
        <translation>%1 gaat %2 %3.</translation>
    </message>
    <message>
        <source>%1 goes %2 %3: it hit %4 of %5.</source>
        <translation>%1 gaat %2 %3: de botsing was tegen %4 van %5.</translation>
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
        <translation>p is het punt van %1 het dichtst bij het middelpunt.</translation>
    </message>
    <message>
        <source>%1 %2, to %3 of %4</source>
        <translation>%1 %2, tot %3 van %4</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>This must be true for every collision, and only then. What belongs in the gap?</source>
        <translation>Dit moet waar zijn bij elke botsing, en alleen dan. Wat hoort op de open plek?</translation>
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
        <translation>Uit de getallen</translation>
    </message>
    <message>
        <source>Which question is NO</source>
        <translation>Welke vraag geeft NEE</translation>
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
</context>
<context>
    <name>Reading</name>
    <message>
        <source>It returns the answer.</source>
        <translation>Het antwoord komt met return terug.</translation>
    </message>
    <message>
        <source>Stopping the game means yes.</source>
        <translation>Het spel stoppen betekent ja.</translation>
    </message>
    <message>
        <source>The answer is in %1.</source>
        <translation>Het antwoord staat in %1.</translation>
    </message>
    <message>
        <source>It prints the answer.</source>
        <translation>Het antwoord wordt geprint.</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Je code</translation>
    </message>
    <message>
        <source>%1 tests two circles.</source>
        <translation>%1 test twee cirkels.</translation>
    </message>
    <message>
        <source>%1 tests two rectangles.</source>
        <translation>%1 test twee rechthoeken.</translation>
    </message>
    <message>
        <source>Each has: %1.</source>
        <translation>Elk heeft: %1.</translation>
    </message>
    <message>
        <source>Both have the same size.</source>
        <translation>Ze zijn even groot.</translation>
    </message>
    <message>
        <source>How to read your code</source>
        <translation>Zo wordt je code gelezen</translation>
    </message>
    <message>
        <source>(the code outside any function)</source>
        <translation>(de code buiten de functies)</translation>
    </message>
    <message>
        <source>The test is</source>
        <translation>De test is</translation>
    </message>
    <message>
        <source>It is about</source>
        <translation>Het gaat over</translation>
    </message>
    <message>
        <source>of shape %1</source>
        <translation>van vorm %1</translation>
    </message>
    <message>
        <source>The function %1</source>
        <translation>De functie %1</translation>
    </message>
    <message>
        <source>It returns whether there is no collision.</source>
        <translation>Met return komt terug of er géén botsing is.</translation>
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
        <source>Is %1 wholly to the right of %2, with or without a gap?</source>
        <translation>Ligt %1 helemaal rechts van %2, met of zonder ruimte ertussen?</translation>
    </message>
    <message>
        <source>Is %1 wholly to the right of %2, with a gap?</source>
        <translation>Ligt %1 helemaal rechts van %2, met ruimte ertussen?</translation>
    </message>
    <message>
        <source>Is %1 wholly below %2, with or without a gap?</source>
        <translation>Ligt %1 helemaal onder %2, met of zonder ruimte ertussen?</translation>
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
        <source>Are all four answers NO, so that they are NOT apart?</source>
        <translation>Zijn alle vier de antwoorden NEE, dus NIET GEEN botsing?</translation>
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
        <source>Back to the table</source>
        <translation>Terug naar de tabel</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Hele klas</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Niet beantwoord</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fout</translation>
    </message>
    <message>
        <source>%1 of %2 learners: %3</source>
        <translation>%3 (leerlingen: %1 van %2)</translation>
    </message>
    <message>
        <source>The most common likely mistakes:</source>
        <translation>De meest voorkomende vermoedelijke fouten:</translation>
    </message>
    <message>
        <source>Files to look at:</source>
        <translation>Te controleren bestanden:</translation>
    </message>
    <message>
        <source>Open a folder of &amp;results…</source>
        <translation>Map met &amp;resultaten openen…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultaten</translation>
    </message>
    <message>
        <source>There are no result files (.%1) in this folder.</source>
        <translation>Er staan geen resultaatbestanden (.%1) in deze map.</translation>
    </message>
    <message>
        <source>Double-click a mark to see that answer on the canvas.</source>
        <translation>Dubbelklik op een vinkje of kruisje om dat antwoord te bekijken.</translation>
    </message>
    <message>
        <source>Each learner saves a result file after the questions of a class code. Collect those files in one folder, and open it here.</source>
        <translation>Elke leerling slaat na de opgaven van een klascode een resultaatbestand op. Verzamel die bestanden in één map en open die hier.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>Het goede antwoord</translation>
    </message>
    <message>
        <source>%1 Files to look at: %2, listed at the bottom.</source>
        <translation>%1 Te controleren bestanden: %2, zie onderaan.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>What one learner saw</source>
        <translation>Wat een leerling zag</translation>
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
        <translation>De situatie heeft %1 vormen en de grens is %2.</translation>
    </message>
    <message>
        <source>Other unknown fields: %1.</source>
        <translation>Andere onbekende velden: %1.</translation>
    </message>
    <message>
        <source>must be “circle” or “rectangle”, not %1.</source>
        <translation>moet “circle” of “rectangle” zijn, niet %1.</translation>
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
        <source>One of each</source>
        <translation>Van elk één</translation>
    </message>
    <message>
        <source>My scene</source>
        <translation>Mijn situatie</translation>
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
        <source>&amp;Worksheet of these questions…</source>
        <translation>&amp;Werkblad van deze opgaven…</translation>
    </message>
    <message>
        <source>Worksheet from m&amp;y scenes…</source>
        <translation>Werkblad van &amp;eigen situaties…</translation>
    </message>
    <message>
        <source>&amp;Make a lesson…</source>
        <translation>&amp;Les maken…</translation>
    </message>
    <message>
        <source>&amp;Adapt the open lesson…</source>
        <translation>Geopende les &amp;aanpassen…</translation>
    </message>
    <message>
        <source>Learners enter it under Learn, Practice. Everyone gets the same questions.</source>
        <translation>Leerlingen voeren deze code in bij Leren, Oefenen. Iedereen krijgt dezelfde opgaven.</translation>
    </message>
    <message>
        <source>Number of questions</source>
        <translation>Aantal opgaven</translation>
    </message>
    <message>
        <source>On paper, with a key</source>
        <translation>Op papier, met antwoordblad</translation>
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
        <translation>Vanuit het midden</translation>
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
        <translation>Naast elkaar</translation>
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
        <source>Apart: the gap is %1</source>
        <translation>Los van elkaar: %1 ertussen</translation>
    </message>
    <message>
        <source>Overlapping by %1</source>
        <translation>Overlappen: %1 diep</translation>
    </message>
    <message>
        <source>Overlapping: the centre is in the rectangle</source>
        <translation>Overlappen: middelpunt ligt erin</translation>
    </message>
    <message>
        <source>Overlapping: %1 wide, %2 high</source>
        <translation>Overlappen: %1 breed, %2 hoog</translation>
    </message>
    <message>
        <source>Apart: %1 in x and %2 in y</source>
        <translation>Liggen los: %1 in x en %2 in y</translation>
    </message>
    <message>
        <source>Touching, and that counts</source>
        <translation>Raken elkaar precies: telt mee</translation>
    </message>
    <message>
        <source>Touching, and that does not count</source>
        <translation>Raken elkaar precies: telt niet mee</translation>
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
</context>
</TS>
