<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en_GB">
<context>
    <name>Action</name>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Reset the sc&amp;ene</source>
        <translation>R&amp;einiciar a cena</translation>
    </message>
    <message>
        <source>Follow the &amp;mouse</source>
        <translation>Seguir o &amp;mouse</translation>
    </message>
    <message>
        <source>Snap to just &amp;touching</source>
        <translation>Encaixar ao e&amp;ncostar</translation>
    </message>
    <message>
        <source>Snap to the &amp;grid</source>
        <translation>Alinhar à &amp;grade</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Aproximar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;fastar</translation>
    </message>
    <message>
        <source>Fit &amp;everything in view</source>
        <translation>&amp;Enquadrar tudo</translation>
    </message>
    <message>
        <source>Coor&amp;dinates</source>
        <translation>Coor&amp;denadas</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>&amp;Hide the answers</source>
        <translation>&amp;Ocultar respostas</translation>
    </message>
    <message>
        <source>Reveal &amp;next</source>
        <translation>&amp;Revelar a próxima</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>gap %1</source>
        <translation>folga %1</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Click to put the shape down.</source>
        <translation>Clique para soltar a forma.</translation>
    </message>
    <message>
        <source>Drag a shape and watch the panel.</source>
        <translation>Arraste uma forma e observe o painel.</translation>
    </message>
    <message>
        <source>circle %1</source>
        <translation>círculo %1</translation>
    </message>
    <message>
        <source>rectangle %1</source>
        <translation>retângulo %1</translation>
    </message>
    <message>
        <source>%1 It collides.</source>
        <translation>%1 Está colidindo.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>It never ends. Look for a loop whose condition stays true.</source>
        <translation>Ele nunca termina. Procure um laço cuja condição continua verdadeira.</translation>
    </message>
    <message>
        <source>It keeps on printing. Look for a loop that never ends.</source>
        <translation>Ele não para de imprimir. Procure um laço que nunca termina.</translation>
    </message>
    <message>
        <source>It waits for someone to type. A collision test gets its numbers as arguments.</source>
        <translation>Ele espera alguém digitar. Um teste de colisão recebe os números como argumentos.</translation>
    </message>
    <message>
        <source>It ends the whole program instead of giving an answer.</source>
        <translation>Ele encerra o programa inteiro em vez de responder.</translation>
    </message>
    <message>
        <source>It uses more and more memory. Look for a list or a text that keeps growing.</source>
        <translation>Ele usa cada vez mais memória. Procure uma lista ou um texto que não para de crescer.</translation>
    </message>
    <message>
        <source>The function keeps calling itself, without end.</source>
        <translation>A função chama a si mesma sem parar.</translation>
    </message>
    <message>
        <source>It tries to use a file, the network or another program. That is not allowed here.</source>
        <translation>Ele tenta usar um arquivo, a rede ou outro programa. Isso não é permitido aqui.</translation>
    </message>
    <message>
        <source>Code cannot have the sign %1 in it. Type it with the keyboard&apos;s plain signs.</source>
        <translation>O código não pode ter o sinal %1. Use os sinais simples do teclado.</translation>
    </message>
    <message>
        <source>%1 is the wrong way round. Write &lt;= or &gt;=.</source>
        <translation>%1 está ao contrário. Escreva &lt;= ou &gt;=.</translation>
    </message>
    <message>
        <source>A text or a comment is opened but never closed. Check the quotes.</source>
        <translation>Um texto ou comentário foi aberto e nunca fechado. Confira as aspas.</translation>
    </message>
    <message>
        <source>The brackets do not match. Each ( [ or { needs its own ) ] or }.</source>
        <translation>Os parênteses não combinam. Cada ( [ ou { precisa do seu ) ] ou }.</translation>
    </message>
    <message>
        <source>%1 is used before it has a value.</source>
        <translation>%1 é usado antes de ter um valor.</translation>
    </message>
    <message>
        <source>The name %1 is unknown. Check its spelling, and that it gets a value first.</source>
        <translation>O nome %1 é desconhecido. Confira a grafia e se ele recebe um valor antes.</translation>
    </message>
    <message>
        <source>This line cannot be read. Look for a missing or an extra sign, here or just before.</source>
        <translation>Não dá para ler esta linha. Procure um sinal faltando ou sobrando, aqui ou logo antes.</translation>
    </message>
    <message>
        <source>Some lines are indented with tabs and some with spaces. They look alike, but Python cannot mix them.</source>
        <translation>Algumas linhas são recuadas com tabulações e outras com espaços. Parecem iguais, mas o Python não aceita a mistura.</translation>
    </message>
    <message>
        <source>After a line that ends in a colon, the next line must be indented further.</source>
        <translation>Depois de uma linha que termina em dois-pontos, a próxima precisa de mais recuo.</translation>
    </message>
    <message>
        <source>This line is indented further than the one before it, for no reason.</source>
        <translation>Esta linha tem mais recuo que a anterior, sem motivo.</translation>
    </message>
    <message>
        <source>The indentation of this line lines up with none of the lines above it.</source>
        <translation>O recuo desta linha não se alinha com nenhuma das linhas acima.</translation>
    </message>
    <message>
        <source>This return is outside the function. Indent it, so that it belongs to the def.</source>
        <translation>Este return está fora da função. Aumente o recuo para que ele pertença ao def.</translation>
    </message>
    <message>
        <source>else takes no condition. Write elif, or only else and a colon.</source>
        <translation>else não leva condição. Escreva elif, ou só else e dois-pontos.</translation>
    </message>
    <message>
        <source>Python has no %1. Write “and” or “or”.</source>
        <translation>O Python não tem %1. Escreva “and” ou “or”.</translation>
    </message>
    <message>
        <source>A single = stores a value. To compare, write ==, &lt;= or &gt;=.</source>
        <translation>Um = sozinho guarda um valor. Para comparar, escreva ==, &lt;= ou &gt;=.</translation>
    </message>
    <message>
        <source>A colon (:) is missing at the end of this line.</source>
        <translation>Faltam os dois-pontos (:) no fim desta linha.</translation>
    </message>
    <message>
        <source>Python does not know %1. Write True and False, with one capital.</source>
        <translation>O Python não conhece %1. Escreva True e False, só com a inicial maiúscula.</translation>
    </message>
    <message>
        <source>The module %1 is not available here. Only Python&apos;s own modules and pyxel are.</source>
        <translation>O módulo %1 não está disponível aqui. Só os do próprio Python e o pyxel.</translation>
    </message>
    <message>
        <source>Round brackets follow something that is not a function. To pick an item, use [ and ].</source>
        <translation>Há parênteses depois de algo que não é função. Para pegar um item, use [ e ].</translation>
    </message>
    <message>
        <source>It asks for an item that is not there. Counting starts at 0, so four items are 0 to 3.</source>
        <translation>Ele pede um item que não existe. A contagem começa em 0: quatro itens vão de 0 a 3.</translation>
    </message>
    <message>
        <source>There are not as many names before the = as there are values after it.</source>
        <translation>A quantidade de nomes antes do = é diferente da de valores depois dele.</translation>
    </message>
    <message>
        <source>A single value is used as if it were a list or a tuple.</source>
        <translation>Um valor sozinho é usado como se fosse lista ou tupla.</translation>
    </message>
    <message>
        <source>Two different kinds of value meet here, such as a tuple and a number.</source>
        <translation>Aqui se misturam dois tipos de valor, como uma tupla e um número.</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>Ele divide por zero.</translation>
    </message>
    <message>
        <source>It takes the root of a negative number.</source>
        <translation>Ele tira a raiz de um número negativo.</translation>
    </message>
    <message>
        <source>A function is called with too many or too few arguments.</source>
        <translation>Uma função é chamada com argumentos demais ou de menos.</translation>
    </message>
    <message>
        <source>There is no field called %1 here. Check its spelling.</source>
        <translation>Aqui não existe um campo chamado %1. Confira a grafia.</translation>
    </message>
    <message>
        <source>JavaScript has no “%1”. Write &amp;&amp;, ||, ! or else if.</source>
        <translation>O JavaScript não tem “%1”. Escreva &amp;&amp;, ||, ! ou else if.</translation>
    </message>
    <message>
        <source>JavaScript does not know %1. Write true and false in small letters.</source>
        <translation>O JavaScript não conhece %1. Escreva true e false em minúsculas.</translation>
    </message>
    <message>
        <source>%1 is a const, so it cannot change. Use let.</source>
        <translation>%1 é const, então não pode mudar. Use let.</translation>
    </message>
    <message>
        <source>The same name is declared twice. Write let only the first time.</source>
        <translation>O mesmo nome é declarado duas vezes. Escreva let só na primeira.</translation>
    </message>
    <message>
        <source>It asks for %1 of something that does not exist.</source>
        <translation>Ele pede %1 de algo que não existe.</translation>
    </message>
    <message>
        <source>It stops with an error.</source>
        <translation>Ele para com um erro.</translation>
    </message>
    <message>
        <source>Write “import %1” at the top first.</source>
        <translation>Antes, escreva “import %1” no início do código.</translation>
    </message>
    <message>
        <source>Write “from math import %1” at the top first.</source>
        <translation>Antes, escreva “from math import %1” no início do código.</translation>
    </message>
    <message>
        <source>Round brackets follow something that is not a function. Check its spelling and its capitals.</source>
        <translation>Há parênteses depois de algo que não é uma função. Confira a grafia e as letras maiúsculas.</translation>
    </message>
    <message>
        <source>A tuple, a list or a number has nothing called %1.</source>
        <translation>Tuplas, listas e números não têm nada chamado %1.</translation>
    </message>
    <message>
        <source>The name %1 is unknown here. If this line belongs to the function, indent it. If not, check the spelling.</source>
        <translation>O nome %1 é desconhecido aqui. Se esta linha faz parte da função, aumente o recuo. Se não, confira a grafia.</translation>
    </message>
</context>
<context>
    <name>Centres</name>
    <message>
        <source>%1: the corner %2 plus half the size</source>
        <translation>%1: o canto %2 mais metade do tamanho</translation>
    </message>
    <message>
        <source>In x, are the centres at most the two half widths apart?</source>
        <translation>Em x, a distância é menor ou igual à soma das meias larguras?</translation>
    </message>
    <message>
        <source>In x, are the centres less than the two half widths apart?</source>
        <translation>Em x, a distância é menor que a soma das meias larguras?</translation>
    </message>
    <message>
        <source>In y, are the centres at most the two half heights apart?</source>
        <translation>Em y, a distância é menor ou igual à soma das meias alturas?</translation>
    </message>
    <message>
        <source>In y, are the centres less than the two half heights apart?</source>
        <translation>Em y, a distância é menor que a soma das meias alturas?</translation>
    </message>
    <message>
        <source>Here the circles are right.</source>
        <translation>Aqui os círculos acertam.</translation>
    </message>
    <message>
        <source>Wrong: the circles miss this hit.</source>
        <translation>Erro: os círculos não veem a colisão.</translation>
    </message>
    <message>
        <source>Wrong: the circles hit too early.</source>
        <translation>Erro: os círculos colidem cedo demais.</translation>
    </message>
    <message>
        <source>They differ when the centre of %1 is in the shade.</source>
        <translation>Eles erram se o centro de %1 está na sombra.</translation>
    </message>
    <message>
        <source>Each radius is half of the shorter side</source>
        <translation>Cada raio é metade do lado menor</translation>
    </message>
    <message>
        <source>Each radius is half the diagonal, rounded up</source>
        <translation>Cada raio é meia diagonal, arredondada para cima</translation>
    </message>
    <message>
        <source>Do the circles collide?</source>
        <translation>Os círculos colidem?</translation>
    </message>
    <message>
        <source>Are both answers YES?</source>
        <translation>As duas respostas são SIM?</translation>
    </message>
    <message>
        <source>From centre to centre, in x</source>
        <translation>De centro a centro, em x</translation>
    </message>
    <message>
        <source>From centre to centre, in y</source>
        <translation>De centro a centro, em y</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>There are no .py or .js files in this folder.</source>
        <translation>Não há arquivos .py ou .js nesta pasta.</translation>
    </message>
    <message>
        <source>For your code, touching counts.</source>
        <translation>No seu código, encostar conta.</translation>
    </message>
    <message>
        <source>For your code, touching does not count.</source>
        <translation>No seu código, encostar não conta.</translation>
    </message>
    <message>
        <source>For your code, touching counts only sometimes. Check each &lt; against &lt;=.</source>
        <translation>No seu código, encostar só conta às vezes. Confira cada &lt; e &lt;=.</translation>
    </message>
    <message>
        <source>It is not clear which function is the collision test, or what its values mean.</source>
        <translation>Não está claro qual função é o teste de colisão, ou o que os valores dela significam.</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>Não dá para ler</translation>
    </message>
    <message>
        <source>Help the lab to read it</source>
        <translation>Não entendi este código</translation>
    </message>
    <message>
        <source>It does not run</source>
        <translation>O código não roda</translation>
    </message>
    <message>
        <source>It gives no yes or no</source>
        <translation>Não responde sim ou não</translation>
    </message>
    <message>
        <source>It is wrong</source>
        <translation>O código está errado</translation>
    </message>
    <message>
        <source>No fault found</source>
        <translation>Nenhum erro encontrado</translation>
    </message>
    <message>
        <source>There is no function called %1.</source>
        <translation>Não existe uma função chamada %1.</translation>
    </message>
    <message>
        <source>It was right in all %1 scenes tried. That is good evidence, but no proof.</source>
        <translation>Seu código acertou todas as %1 cenas testadas. É um bom sinal, mas não é uma prova.</translation>
    </message>
    <message>
        <source>In this scene it gives %1.</source>
        <translation>Nesta cena, o resultado é %1.</translation>
    </message>
    <message>
        <source>The code is longer than the limit of %1 kB.</source>
        <translation>O código passa do limite de %1 kB.</translation>
    </message>
    <message>
        <source>This computer cannot shut the code in: it could read and change your files. Check only code that you trust.</source>
        <translation>Este computador não consegue isolar o código: ele poderia ler e alterar seus arquivos. Verifique só código em que você confia.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Não verificado</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Counterexample</source>
        <translation>Contraexemplo</translation>
    </message>
    <message>
        <source>%2 is wholly above %1</source>
        <translation>%2 está todo acima de %1</translation>
    </message>
    <message>
        <source>%2 is wholly below %1</source>
        <translation>%2 está todo abaixo de %1</translation>
    </message>
    <message>
        <source>%2 is wholly to the left of %1</source>
        <translation>%2 está todo à esquerda de %1</translation>
    </message>
    <message>
        <source>%2 is wholly to the right of %1</source>
        <translation>%2 está todo à direita de %1</translation>
    </message>
    <message>
        <source>%2 is inside %1</source>
        <translation>%2 está dentro de %1</translation>
    </message>
    <message>
        <source>%1 is inside %2</source>
        <translation>%1 está dentro de %2</translation>
    </message>
    <message>
        <source>%1 and %2 make a cross</source>
        <translation>%1 e %2 formam uma cruz</translation>
    </message>
    <message>
        <source>In every scene tried where %1, it says %2.</source>
        <translation>Em toda cena testada em que %1, ele diz %2.</translation>
    </message>
    <message>
        <source>Of %1 scenes, missed hits: %2; false hits: %3.</source>
        <translation>Cenas: %1. Não detectadas: %2. Alarmes falsos: %3.</translation>
    </message>
    <message>
        <source>Checking JavaScript needs QuickJS (qjs), which was not found on this computer.</source>
        <translation>Para verificar JavaScript é preciso o QuickJS (qjs), que não foi encontrado neste computador.</translation>
    </message>
    <message>
        <source>Co&amp;rrect the reading…</source>
        <translation>Co&amp;rrigir a leitura…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>&amp;Solution…</source>
        <translation>&amp;Solução…</translation>
    </message>
    <message>
        <source>Open in &amp;Explore</source>
        <translation>Abrir em &amp;Explorar</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>Meu código</translation>
    </message>
    <message>
        <source>A whole class</source>
        <translation>Uma turma inteira</translation>
    </message>
    <message>
        <source>Check a &amp;folder…</source>
        <translation>Verificar uma &amp;pasta…</translation>
    </message>
    <message>
        <source>Save as CS&amp;V…</source>
        <translation>Salvar como CS&amp;V…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Run it anyway</source>
        <translation>Rodar mesmo assim</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>Veri&amp;ficar</translation>
    </message>
    <message>
        <source>&amp;Open code…</source>
        <translation>&amp;Abrir código…</translation>
    </message>
    <message>
        <source>Tabs and spaces are mixed. Use spaces only</source>
        <translation>Tabulações e espaços misturados. Usar só espaços</translation>
    </message>
    <message>
        <source>Paste or type your code here.</source>
        <translation>Cole ou digite o seu código aqui.</translation>
    </message>
    <message>
        <source>With the dot of %1 here:</source>
        <translation>Com o ponto de %1 aqui:</translation>
    </message>
    <message>
        <source>missed hit</source>
        <translation>não detectada</translation>
    </message>
    <message>
        <source>false hit</source>
        <translation>alarme falso</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sem resposta</translation>
    </message>
    <message>
        <source>Put the numbers of this scene into your code by hand. Which line does something else than you meant?</source>
        <translation>Coloque os números desta cena no seu código, à mão. Qual linha faz algo diferente do que você queria?</translation>
    </message>
    <message>
        <source>Open this scene in Explore, and compare each row there with your code.</source>
        <translation>Abra esta cena em Explorar e compare cada linha de lá com o seu código.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Is your collision code right?</source>
        <translation>Seu código de colisão está certo?</translation>
    </message>
    <message>
        <source>Paste JavaScript or Python that tests two circles or two rectangles, and press Check. The lab looks for a scene in which it is wrong.</source>
        <translation>Cole um código em JavaScript ou Python que testa dois círculos ou dois retângulos e clique em Verificar. O laboratório procura uma cena em que ele erra.</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Dica %1: %2</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>Resposta certa</translation>
    </message>
    <message>
        <source>Your code says</source>
        <translation>Seu código diz</translation>
    </message>
    <message>
        <source>touching</source>
        <translation>encostados</translation>
    </message>
    <message>
        <source>They only touch: either answer will do.</source>
        <translation>Só encostam: as duas respostas valem.</translation>
    </message>
    <message>
        <source>Here your code is right.</source>
        <translation>Aqui o seu código acerta.</translation>
    </message>
    <message>
        <source>Here your code is wrong.</source>
        <translation>Aqui o seu código erra.</translation>
    </message>
    <message>
        <source>The program that runs the code did not start or did not answer.</source>
        <translation>O programa que roda o código não iniciou ou não respondeu.</translation>
    </message>
    <message>
        <source>%1 must take two values, one for each shape.</source>
        <translation>%1 precisa receber dois valores, um para cada forma.</translation>
    </message>
    <message>
        <source>Checking Python needs Python 3, which was not found on this computer. Install it, and start Hitbox Lab again.</source>
        <translation>Para verificar Python é preciso o Python 3, que não foi encontrado neste computador. Instale-o e abra o Hitbox Lab de novo.</translation>
    </message>
    <message>
        <source>There is no code here yet.</source>
        <translation>Ainda não há código aqui.</translation>
    </message>
    <message>
        <source>Faulty examples</source>
        <translation>Exemplos com erro</translation>
    </message>
    <message>
        <source>Replace your code with this example?</source>
        <translation>Substituir o seu código por este exemplo?</translation>
    </message>
    <message>
        <source>Ctrl + Z in the editor brings your code back.</source>
        <translation>Ctrl + Z no editor traz o seu código de volta.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>%1 and %2 overlap</source>
        <translation>%1 e %2 estão sobrepostos</translation>
    </message>
    <message>
        <source>%1 and %2 are apart</source>
        <translation>%1 e %2 estão separados</translation>
    </message>
    <message>
        <source>%2 is straight above %1</source>
        <translation>%2 está acima de %1, na mesma coluna</translation>
    </message>
    <message>
        <source>%2 is straight below %1</source>
        <translation>%2 está abaixo de %1, na mesma coluna</translation>
    </message>
    <message>
        <source>%2 is level with %1, on its left</source>
        <translation>%2 está à esquerda de %1, na mesma altura</translation>
    </message>
    <message>
        <source>%2 is level with %1, on its right</source>
        <translation>%2 está à direita de %1, na mesma altura</translation>
    </message>
    <message>
        <source>%2 is diagonally above %1, to the left</source>
        <translation>%2 está na diagonal, acima e à esquerda de %1</translation>
    </message>
    <message>
        <source>%2 is diagonally above %1, to the right</source>
        <translation>%2 está na diagonal, acima e à direita de %1</translation>
    </message>
    <message>
        <source>%2 is diagonally below %1, to the left</source>
        <translation>%2 está na diagonal, abaixo e à esquerda de %1</translation>
    </message>
    <message>
        <source>%2 is diagonally below %1, to the right</source>
        <translation>%2 está na diagonal, abaixo e à direita de %1</translation>
    </message>
    <message>
        <source>%2 covers only the top-left corner of %1</source>
        <translation>%2 cobre só o canto superior esquerdo de %1</translation>
    </message>
    <message>
        <source>%2 covers only the top-right corner of %1</source>
        <translation>%2 cobre só o canto superior direito de %1</translation>
    </message>
    <message>
        <source>%2 covers only the bottom-left corner of %1</source>
        <translation>%2 cobre só o canto inferior esquerdo de %1</translation>
    </message>
    <message>
        <source>%2 covers only the bottom-right corner of %1</source>
        <translation>%2 cobre só o canto inferior direito de %1</translation>
    </message>
</context>
<context>
    <name>Circles</name>
    <message>
        <source>The root of that is the distance</source>
        <translation>A raiz disso é a distância</translation>
    </message>
    <message>
        <source>Is the distance less than or equal to the sum of the radii?</source>
        <translation>A distância é menor ou igual à soma dos raios?</translation>
    </message>
    <message>
        <source>Is the distance less than the sum of the radii?</source>
        <translation>A distância é menor que a soma dos raios?</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distância</translation>
    </message>
    <message>
        <source>sum of the radii</source>
        <translation>soma dos raios</translation>
    </message>
    <message>
        <source>Square that sum too: then no root is needed</source>
        <translation>Eleve a soma ao quadrado, em vez de tirar a raiz</translation>
    </message>
    <message>
        <source>Is the squared distance less than or equal to the squared sum?</source>
        <translation>O quadrado da distância é menor ou igual ao quadrado da soma?</translation>
    </message>
    <message>
        <source>Is the squared distance less than the squared sum?</source>
        <translation>O quadrado da distância é menor que o quadrado da soma?</translation>
    </message>
    <message>
        <source>Pythagoras: add up their squares</source>
        <translation>Pitágoras: some os quadrados</translation>
    </message>
    <message>
        <source>The sum of the radii</source>
        <translation>A soma dos raios</translation>
    </message>
    <message>
        <source>The difference in x</source>
        <translation>A diferença em x</translation>
    </message>
    <message>
        <source>The difference in y</source>
        <translation>A diferença em y</translation>
    </message>
    <message>
        <source>The distance, by the Pythagorean theorem</source>
        <translation>A distância, pelo teorema de Pitágoras</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>function</source>
        <translation>função</translation>
    </message>
    <message>
        <source>return</source>
        <translation>retorne</translation>
    </message>
    <message>
        <source>and</source>
        <translation>e</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>not</source>
        <translation>não</translation>
    </message>
    <message>
        <source>true</source>
        <translation>verdadeiro</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falso</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocódigo</translation>
    </message>
    <message>
        <source>%1 comes with p5.js. In plain JavaScript, write Math.%1.</source>
        <translation>%1 vem com o p5.js. Em JavaScript puro, escreva Math.%1.</translation>
    </message>
    <message>
        <source>A circle&apos;s x and y are its centre.</source>
        <translation>O x e o y de um círculo são o centro dele.</translation>
    </message>
    <message>
        <source>A rectangle&apos;s x and y are its top-left corner.</source>
        <translation>O x e o y de um retângulo são o canto superior esquerdo.</translation>
    </message>
    <message>
        <source>w is the width (along x) and h is the height (along y).</source>
        <translation>l = largura (no eixo x); a = altura (no eixo y).</translation>
    </message>
    <message>
        <source>Touching counts as a collision.</source>
        <translation>Encostar conta como colisão.</translation>
    </message>
    <message>
        <source>Touching does not count as a collision.</source>
        <translation>Encostar não conta como colisão.</translation>
    </message>
    <message>
        <source>Gives the shortest move [x, y] after which the shapes just touch.</source>
        <translation>Retorna o menor movimento [x, y] que deixa as formas só encostadas.</translation>
    </message>
    <message>
        <source>Here a rectangle&apos;s position is its centre.</source>
        <translation>Aqui a posição de um retângulo é o centro dele.</translation>
    </message>
    <message>
        <source>if</source>
        <translation>se</translation>
    </message>
</context>
<context>
    <name>CodeBar</name>
    <message>
        <source>The function is copied. Paste it into your program.</source>
        <translation>A função foi copiada. Cole-a no seu programa.</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>Linguagem de programação</translation>
    </message>
    <message>
        <source>&amp;Copy the function</source>
        <translation>&amp;Copiar a função</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The language. By default, the system&apos;s.</source>
        <translation>O idioma. Por padrão, o do sistema.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>A opção “%1” não existe.</translation>
    </message>
    <message>
        <source>An option lacks its value, or has one that it does not take.</source>
        <translation>Falta o valor de uma opção, ou ela recebeu um valor que não aceita.</translation>
    </message>
    <message>
        <source>The language must be en, nl or pt, not “%1”.</source>
        <translation>O idioma deve ser en, nl ou pt, e não “%1”.</translation>
    </message>
    <message>
        <source>Usage: hitbox-lab %1</source>
        <translation>Uso: hitbox-lab %1</translation>
    </message>
    <message>
        <source>Name a scene file.</source>
        <translation>Informe um arquivo de cena.</translation>
    </message>
    <message>
        <source>explain FILE... [options]</source>
        <translation>explain ARQUIVO... [opções]</translation>
    </message>
    <message>
        <source>Prints why the first two shapes of each scene do or do not collide.</source>
        <translation>Mostra por que as duas primeiras formas de cada cena colidem ou não.</translation>
    </message>
    <message>
        <source>Print one JSON object per file.</source>
        <translation>Mostra um objeto JSON por arquivo.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOME</translation>
    </message>
    <message>
        <source>How to explain it: %1.</source>
        <translation>Como explicar: %1.</translation>
    </message>
    <message>
        <source>There is no topic “%1”. Choose from: %2.</source>
        <translation>O tópico “%1” não existe. Escolha entre: %2.</translation>
    </message>
    <message>
        <source>It takes two shapes to explain a collision, and this scene has %1.</source>
        <translation>São necessárias duas formas para explicar uma colisão, e esta cena tem %1.</translation>
    </message>
    <message>
        <source>The topic “%1” does not fit these shapes. Choose from: %2.</source>
        <translation>O tópico “%1” não serve para estas formas. Escolha entre: %2.</translation>
    </message>
    <message>
        <source>[FILE] [options]</source>
        <translation>[ARQUIVO] [opções]</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Name only one file.</source>
        <translation>Informe apenas um arquivo.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Não há uma tela onde abrir a janela.</translation>
    </message>
    <message>
        <source>export FILE --to OUT [options]</source>
        <translation>export ARQUIVO --to SAÍDA [opções]</translation>
    </message>
    <message>
        <source>Writes a scene as a picture with its explanation, or as a program.</source>
        <translation>Grava uma cena como imagem com a explicação, ou como programa.</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>SAÍDA</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .js (p5.js) or .py (Pyxel).</source>
        <translation>O arquivo a gravar: .png, .svg, .pdf, .js (p5.js) ou .py (Pyxel).</translation>
    </message>
    <message>
        <source>Leave the answers out of the picture.</source>
        <translation>Deixa as respostas fora da imagem.</translation>
    </message>
    <message>
        <source>Give --to a file that ends in .png, .svg, .pdf, .js or .py.</source>
        <translation>Passe para --to um arquivo terminado em .png, .svg, .pdf, .js ou .py.</translation>
    </message>
    <message>
        <source>The export would replace the scene itself.</source>
        <translation>A exportação substituiria a própria cena.</translation>
    </message>
    <message>
        <source>The first hit is in frame %1.</source>
        <translation>A primeira colisão é no quadro %1.</translation>
    </message>
    <message>
        <source>There is no hit up to frame %1.</source>
        <translation>Não há colisão até o quadro %1.</translation>
    </message>
    <message>
        <source>Between frames %1 and %2 the player passed through a shape.</source>
        <translation>Entre os quadros %1 e %2, o jogador atravessou uma forma.</translation>
    </message>
    <message>
        <source>run FILE... --frames N [options]</source>
        <translation>run ARQUIVO... --frames N [opções]</translation>
    </message>
    <message>
        <source>Plays each scene and reports the first hit on the player, which is the first shape.</source>
        <translation>Roda cada cena e informa a primeira colisão do jogador, que é a primeira forma.</translation>
    </message>
    <message>
        <source>The last frame to play. The scene as stored is frame 0.</source>
        <translation>O último quadro a rodar. A cena salva é o quadro 0.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 deve ser um destes: %2.</translation>
    </message>
    <message>
        <source>check PATH... [options]</source>
        <translation>check CAMINHO... [opções]</translation>
    </message>
    <message>
        <source>Checks learners&apos; collision code, in .py and .js files or in folders of them. What is not given is worked out from the code.</source>
        <translation>Verifica o código de colisão dos alunos, em arquivos .py e .js ou em pastas. O que não for informado é deduzido do código.</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>TIPO</translation>
    </message>
    <message>
        <source>FORM</source>
        <translation>FORMA</translation>
    </message>
    <message>
        <source>The function to check.</source>
        <translation>A função a verificar.</translation>
    </message>
    <message>
        <source>Also write a table for a spreadsheet.</source>
        <translation>Também grava uma tabela para planilha.</translation>
    </message>
    <message>
        <source>Name a file or a folder.</source>
        <translation>Informe um arquivo ou uma pasta.</translation>
    </message>
    <message>
        <source>Opens the lab, with the scene, lesson or result in FILE if one is named. These work without a window:</source>
        <translation>Abre o programa, com a cena, a lição ou o resultado de ARQUIVO, se houver. Estes funcionam sem janela:</translation>
    </message>
    <message>
        <source>A class code already says what --count, --seed and --pair do.</source>
        <translation>O código da turma já define --count, --seed e --pair.</translation>
    </message>
    <message>
        <source>--pair must be circles or rectangles.</source>
        <translation>--pair deve ser circles ou rectangles.</translation>
    </message>
    <message>
        <source>Give --to, and --key if you use it, a file that ends in .pdf.</source>
        <translation>Passe para --to, e para --key se usar, um arquivo terminado em .pdf.</translation>
    </message>
    <message>
        <source>The key would replace the worksheet. Give it another name.</source>
        <translation>O gabarito substituiria a folha de exercícios. Dê outro nome a ele.</translation>
    </message>
    <message>
        <source>worksheet --to OUT.pdf [options] [SCENE...]</source>
        <translation>worksheet --to SAÍDA.pdf [opções] [CENA...]</translation>
    </message>
    <message>
        <source>Writes A4 pages with a question about each scene, or with new questions.</source>
        <translation>Grava páginas A4 com uma questão sobre cada cena ou com questões novas.</translation>
    </message>
    <message>
        <source>The PDF file with the questions.</source>
        <translation>O arquivo PDF com as questões.</translation>
    </message>
    <message>
        <source>The PDF file with the worked answers.</source>
        <translation>O arquivo PDF com as respostas resolvidas.</translation>
    </message>
    <message>
        <source>How many new questions. By default 10, or none after scenes.</source>
        <translation>Quantas questões novas. O padrão é 10, ou nenhuma depois de cenas.</translation>
    </message>
    <message>
        <source>The same seed gives the same questions. By default 1.</source>
        <translation>A mesma semente dá as mesmas questões. O padrão é 1.</translation>
    </message>
    <message>
        <source>Only circles, or only rectangles.</source>
        <translation>Só círculos (circles) ou só retângulos (rectangles).</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CÓDIGO</translation>
    </message>
    <message>
        <source>The questions of this class code.</source>
        <translation>As questões deste código de turma.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>This file exists already.</source>
        <translation>Este arquivo já existe.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Rename the shape</source>
        <translation>Renomear a forma</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Digite um nome.</translation>
    </message>
    <message>
        <source>Title and size</source>
        <translation>Título e tamanho</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Width of the world</source>
        <translation>Largura do mundo</translation>
    </message>
    <message>
        <source>Height of the world</source>
        <translation>Altura do mundo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Não salvar</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Perguntar depois</translation>
    </message>
    <message>
        <source>Save under another name</source>
        <translation>Salvar com outro nome</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Save and try it…</source>
        <translation>Salvar e testar…</translation>
    </message>
    <message>
        <source>Give the lesson a title.</source>
        <translation>Dê um título à lição.</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Salvar a lição</translation>
    </message>
    <message>
        <source>Save the changes to your lesson?</source>
        <translation>Salvar as alterações na sua lição?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove this step?</source>
        <translation>Remover este passo?</translation>
    </message>
    <message>
        <source>Only read</source>
        <translation>Apenas ler</translation>
    </message>
    <message>
        <source>Guess, and then reveal the rows</source>
        <translation>Dar um palpite e revelar as linhas</translation>
    </message>
    <message>
        <source>Put the shapes apart</source>
        <translation>Deixar as formas separadas</translation>
    </message>
    <message>
        <source>Make them just touch</source>
        <translation>Deixá-las apenas encostadas</translation>
    </message>
    <message>
        <source>Make them overlap</source>
        <translation>Deixá-las sobrepostas</translation>
    </message>
    <message>
        <source>Answer a question: YES is right</source>
        <translation>Responder a uma pergunta: o certo é SIM</translation>
    </message>
    <message>
        <source>Answer a question: NO is right</source>
        <translation>Responder a uma pergunta: o certo é NÃO</translation>
    </message>
    <message>
        <source>Hide the answers</source>
        <translation>Ocultar respostas</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Painel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>When done</source>
        <translation>Mensagem de acerto</translation>
    </message>
    <message>
        <source>Choose a scene</source>
        <translation>Escolher uma cena</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De um arquivo…</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The smaller overlap, in x or in y</source>
        <translation>A menor sobreposição, em x ou em y</translation>
    </message>
    <message>
        <source>Touching counts. Collision?</source>
        <translation>Encostar conta. Colide?</translation>
    </message>
    <message>
        <source>It does not count. Collision?</source>
        <translation>Encostar não conta. Colide?</translation>
    </message>
    <message>
        <source>These engines always count touching. Do they see a collision?</source>
        <translation>Nestes motores, encostar sempre conta. Eles veem uma colisão?</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>Only question %1 is NO</source>
        <translation>Só a pergunta %1 dá NÃO</translation>
    </message>
    <message>
        <source>The 3-4-5 triangle</source>
        <translation>O triângulo 3-4-5</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>Por um triz</translation>
    </message>
    <message>
        <source>Same centre</source>
        <translation>Mesmo centro</translation>
    </message>
    <message>
        <source>All four are YES</source>
        <translation>As quatro dão SIM</translation>
    </message>
    <message>
        <source>Edges touch</source>
        <translation>Bordas encostadas</translation>
    </message>
    <message>
        <source>Corners touch</source>
        <translation>Cantos encostados</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>One inside the other</source>
        <translation>Um dentro do outro</translation>
    </message>
    <message>
        <source>Against an edge</source>
        <translation>Encostado na borda</translation>
    </message>
    <message>
        <source>A miss at the corner</source>
        <translation>Quase no canto</translation>
    </message>
    <message>
        <source>Centre inside</source>
        <translation>Centro no retângulo</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>There is one mistake in this function. Find it.</source>
        <translation>Há um erro nesta função. Encontre-o.</translation>
    </message>
    <message>
        <source>Circles %1</source>
        <translation>Círculos %1</translation>
    </message>
    <message>
        <source>Rectangles %1</source>
        <translation>Retângulos %1</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar a imagem</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into your document.</source>
        <translation>A imagem foi copiada. Cole-a no seu documento.</translation>
    </message>
    <message>
        <source>Export the scene</source>
        <translation>Exportar a cena</translation>
    </message>
    <message>
        <source>The scene was not exported.</source>
        <translation>A cena não foi exportada.</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagem PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Desenho SVG</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>Página PDF</translation>
    </message>
    <message>
        <source>p5.js sketch</source>
        <translation>Sketch do p5.js</translation>
    </message>
    <message>
        <source>Pyxel program</source>
        <translation>Programa do Pyxel</translation>
    </message>
    <message>
        <source>There is nothing to export: the scene has no shapes.</source>
        <translation>Não há nada para exportar: a cena não tem formas.</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Did you look at dx and dy separately? That tests the dashed squares, and not the circles.</source>
        <translation>Você olhou dx e dy separadamente? Isso testa os quadrados tracejados, e não os círculos.</translation>
    </message>
    <message>
        <source>Did you use only one radius? Both count: the centre of c2 only has to come inside the dashed circle.</source>
        <translation>Você usou só um raio? Os dois contam: basta o centro de c2 entrar no círculo tracejado.</translation>
    </message>
    <message>
        <source>Did you square the radii before you added them? That reaches only as far as the dashed circle.</source>
        <translation>Você elevou os raios ao quadrado antes de somar? Isso só alcança até o círculo tracejado.</translation>
    </message>
    <message>
        <source>Did you compare dx² + dy² with the sum of the radii? Take the root first, or square the sum too.</source>
        <translation>Você comparou dx² + dy² com a soma dos raios? Tire a raiz antes, ou eleve a soma ao quadrado também.</translation>
    </message>
    <message>
        <source>Did you stop at dx² + dy²? The distance is the root of that.</source>
        <translation>Você parou em dx² + dy²? A distância é a raiz disso.</translation>
    </message>
    <message>
        <source>Did you measure between the edges? The distance runs from one centre to the other.</source>
        <translation>Você mediu entre as bordas? A distância vai de um centro ao outro.</translation>
    </message>
    <message>
        <source>Did you look along one axis only? Both x and y count. See the row that is lit.</source>
        <translation>Você olhou só para um eixo? Tanto o x quanto o y contam. Veja a linha destacada.</translation>
    </message>
    <message>
        <source>Did you think of the rule? These shapes just touch, so the rule decides. See the row that is lit.</source>
        <translation>Você lembrou da regra? As formas estão apenas encostadas, então é a regra que decide. Veja a linha destacada.</translation>
    </message>
    <message>
        <source>Did you look at the corners? None is inside the other rectangle, and still they overlap.</source>
        <translation>Você olhou os cantos? Nenhum está dentro do outro retângulo, e mesmo assim eles estão sobrepostos.</translation>
    </message>
    <message>
        <source>Did you give r2 the size of r1? That is the dashed rectangle. Each has its own width and height.</source>
        <translation>Você deu a r2 o tamanho de r1? É o retângulo tracejado. Cada um tem a sua largura e a sua altura.</translation>
    </message>
    <message>
        <source>Did you swap width and height? That gives the dashed rectangles. The width goes with x.</source>
        <translation>Você trocou largura e altura? Isso dá os retângulos tracejados. A largura é somada ao x.</translation>
    </message>
    <message>
        <source>Did you take x and y for the centre? That gives the dashed rectangles. They are the top-left corner.</source>
        <translation>Você tomou x e y como o centro? Isso dá os retângulos tracejados. x e y indicam o canto superior esquerdo.</translation>
    </message>
    <message>
        <source>Did you take y to point up? On a screen it points down: the bottom edge has the larger y.</source>
        <translation>Você achou que o y cresce para cima? Na tela ele cresce para baixo: a borda inferior tem o y maior.</translation>
    </message>
    <message>
        <source>Did you swap r1 and r2, or left and right? Each question starts from an edge of r1.</source>
        <translation>Você trocou r1 e r2, ou esquerda e direita? Cada pergunta parte de uma borda de r1.</translation>
    </message>
    <message>
        <source>Did you swap the axes? Questions 1 and 2 are about x, and questions 3 and 4 about y.</source>
        <translation>Você trocou os eixos? As perguntas 1 e 2 são sobre o x, e a 3 e a 4, sobre o y.</translation>
    </message>
    <message>
        <source>Not there. The dashed shape shows a place that works.</source>
        <translation>Aí não. O tracejado mostra um lugar que funciona.</translation>
    </message>
    <message>
        <source>With %1 the code misses this collision. It must be %2</source>
        <translation>Com %1 o código não detecta esta colisão. O certo é %2</translation>
    </message>
    <message>
        <source>With %1 the code sees a collision here. It must be %2</source>
        <translation>Com %1 o código vê uma colisão aqui. O certo é %2</translation>
    </message>
    <message>
        <source>You said: %1. The answer is: %2.</source>
        <translation>Você disse: %1. A resposta é: %2.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Certo!</translation>
    </message>
    <message>
        <source>The panel shows how it is worked out.</source>
        <translation>O painel mostra como se faz a conta.</translation>
    </message>
    <message>
        <source>your answer: %1</source>
        <translation>sua resposta: %1</translation>
    </message>
    <message>
        <source>For example at %1. Other places can be right too.</source>
        <translation>Por exemplo, em %1. Outros lugares também podem estar certos.</translation>
    </message>
    <message>
        <source>Did you use the diameters? That gives the dashed circles, which are twice as large.</source>
        <translation>Você usou os diâmetros? Isso dá os círculos tracejados, com o dobro do tamanho.</translation>
    </message>
    <message>
        <source>Did you add dx and dy? That is the way round the corner, as long as the dashed circle&apos;s radius. The distance is the straight line.</source>
        <translation>Você somou dx e dy? Esse é o caminho dobrando a esquina, do tamanho do raio tracejado. A distância é a linha reta.</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>radius</source>
        <translation>raio</translation>
    </message>
    <message>
        <source>width</source>
        <translation>largura</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Isto é uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>You have no permission to read this file.</source>
        <translation>Você não tem permissão para ler este arquivo.</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <translation>Não foi possível ler o arquivo (%1).</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>O arquivo passa do limite de %1 MB.</translation>
    </message>
    <message>
        <source>The text is damaged: part of it is in another encoding.</source>
        <translation>O texto está danificado: parte dele usa outra codificação.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Este não é um arquivo de texto.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>A pasta não existe.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>A pasta é somente leitura.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>O arquivo é somente leitura.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>The file could not be written (%1).</source>
        <translation>Não foi possível gravar o arquivo (%1).</translation>
    </message>
    <message>
        <source>The old file is unchanged.</source>
        <translation>O arquivo antigo continua intacto.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>Hitbox Lab scene</source>
        <translation>Cena do Hitbox Lab</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nova cena</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir re&amp;cente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Salvar c&amp;omo…</translation>
    </message>
    <message>
        <source>Save the changes to your scene?</source>
        <translation>Salvar as alterações da sua cena?</translation>
    </message>
    <message>
        <source>If you do not, they are lost.</source>
        <translation>Se você não salvar, elas serão perdidas.</translation>
    </message>
    <message>
        <source>Hitbox Lab stopped before a scene was saved. Do you want it back?</source>
        <translation>O Hitbox Lab fechou antes de uma cena ser salva. Você quer recuperá-la?</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>cena</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Open a scene</source>
        <translation>Abrir uma cena</translation>
    </message>
    <message>
        <source>The file may have been changed by another window or program.</source>
        <translation>O arquivo pode ter sido alterado por outra janela ou outro programa.</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Salvar a cena</translation>
    </message>
    <message>
        <source>The scene was not saved. It is still open, so you can save it somewhere else.</source>
        <translation>A cena não foi salva. Ela continua aberta, então você pode salvá-la em outro lugar.</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Nenhum arquivo recente</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>player</source>
        <translation>jogador</translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation>bola %1</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Select the next shape, row or piece of code</source>
        <translation>Selecionar a próxima forma, linha ou parte do código</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Move the shape by 1, or with Shift by 10</source>
        <translation>Mover a forma de 1 em 1 ou, com Shift, de 10 em 10</translation>
    </message>
    <message>
        <source>Ctrl + arrow keys</source>
        <translation>Ctrl + setas</translation>
    </message>
    <message>
        <source>Resize the shape</source>
        <translation>Mudar o tamanho da forma</translation>
    </message>
    <message>
        <source>Alt + arrow keys</source>
        <translation>Alt + setas</translation>
    </message>
    <message>
        <source>Move the view; so does dragging the grid</source>
        <translation>Mover a vista, assim como arrastar a grade</translation>
    </message>
    <message>
        <source>Mouse wheel</source>
        <translation>Roda do mouse</translation>
    </message>
    <message>
        <source>Zoom; so does pinching with two fingers</source>
        <translation>Aproximar e afastar, assim como a pinça com dois dedos</translation>
    </message>
    <message>
        <source>Light up that row and its edges</source>
        <translation>Destacar essa linha e as bordas dela</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Teclado e mouse</translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation>Os outros atalhos aparecem nos menus.</translation>
    </message>
    <message>
        <source>See how games detect collisions.</source>
        <translation>Veja como os jogos detectam colisões.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt. The Portuguese and Dutch texts are model-written.</source>
        <translation>Software livre sob a licença MIT, feito com Qt. Os textos em português e holandês foram escritos por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>Shift + click</source>
        <translation>Shift + clique</translation>
    </message>
    <message>
        <source>Pin this shape and the selected one as the pair</source>
        <translation>Fixar esta forma e a selecionada como o par</translation>
    </message>
    <message>
        <source>Reveal the next hidden answer; in Play, start or pause</source>
        <translation>Revelar a próxima resposta; em Jogar, começar ou pausar</translation>
    </message>
    <message>
        <source>Go to Explore, Play, Learn or Check code</source>
        <translation>Ir para Explorar, Jogar, Aprender ou Verificar código</translation>
    </message>
    <message>
        <source>Go to the previous or the next tab</source>
        <translation>Ir para a aba anterior ou a próxima</translation>
    </message>
    <message>
        <source>Cancel a drag; leave the code editor</source>
        <translation>Cancelar o arrasto; sair do editor de código</translation>
    </message>
    <message>
        <source>Check the answer or the code; run the loop or the game</source>
        <translation>Conferir a resposta ou o código; executar o laço ou o jogo</translation>
    </message>
    <message>
        <source>A hint, in a lesson or about your code</source>
        <translation>Uma dica, na lição ou sobre o seu código</translation>
    </message>
    <message>
        <source>A step, question or frame back or on</source>
        <translation>Voltar ou avançar um passo, uma questão ou um quadro</translation>
    </message>
    <message>
        <source>Carry out one line of the loop</source>
        <translation>Executar uma linha do laço</translation>
    </message>
    <message>
        <source>Move a line of the loop, in a lesson</source>
        <translation>Mover uma linha do laço, na lição</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>must be a number without quotes, not %1.</source>
        <translation>deve ser um número sem aspas, e não %1.</translation>
    </message>
    <message>
        <source>must be a whole number, not %1.</source>
        <translation>deve ser um número inteiro, e não %1.</translation>
    </message>
    <message>
        <source>must be from %1 to %2, not %3.</source>
        <translation>deve ir de %1 a %2, e não %3.</translation>
    </message>
    <message>
        <source>must be text between double quotes, not %1.</source>
        <translation>deve ser um texto entre aspas duplas, e não %1.</translation>
    </message>
    <message>
        <source>must be true or false without quotes, not %1.</source>
        <translation>deve ser true ou false sem aspas, e não %1.</translation>
    </message>
    <message>
        <source>must be between { and }, not %1.</source>
        <translation>deve ficar entre { e }, e não ser %1.</translation>
    </message>
    <message>
        <source>must be a list between [ and ], not %1.</source>
        <translation>deve ser uma lista entre [ e ], e não %1.</translation>
    </message>
    <message>
        <source>is missing.</source>
        <translation>está faltando.</translation>
    </message>
    <message>
        <source>The field “%1” %2</source>
        <translation>O campo “%1” %2</translation>
    </message>
    <message>
        <source>The field “%1” is unknown. It is kept, but has no effect.</source>
        <translation>O campo “%1” é desconhecido. Ele é mantido, mas não tem efeito.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>Use straight double quotes (&quot;) in place of %1.</source>
        <translation>Use aspas duplas retas (&quot;) no lugar de %1.</translation>
    </message>
    <message>
        <source>Comments are not allowed, and text must be between double quotes.</source>
        <translation>Comentários não são permitidos, e todo texto deve ficar entre aspas duplas.</translation>
    </message>
    <message>
        <source>Remove the last comma before %1.</source>
        <translation>Apague a última vírgula antes de %1.</translation>
    </message>
    <message>
        <source>“%1” has a comma in it. Write a whole number with digits only.</source>
        <translation>“%1” tem uma vírgula. Escreva um número inteiro, só com algarismos.</translation>
    </message>
    <message>
        <source>There is a special space or dash here. Type it again.</source>
        <translation>Há um espaço ou traço especial aqui. Digite-o de novo.</translation>
    </message>
    <message>
        <source>A double quote (&quot;) is missing.</source>
        <translation>Faltam aspas duplas (&quot;).</translation>
    </message>
    <message>
        <source>“%1” is given twice. Keep one.</source>
        <translation>“%1” aparece duas vezes. Deixe só um.</translation>
    </message>
    <message>
        <source>A colon (:) is missing after a field&apos;s name.</source>
        <translation>Faltam os dois-pontos (:) depois do nome de um campo.</translation>
    </message>
    <message>
        <source>A comma, a double quote or a closing bracket is missing here or just before.</source>
        <translation>Falta uma vírgula, aspas, uma chave ou um colchete aqui ou logo antes.</translation>
    </message>
    <message>
        <source>The file stops in the middle.</source>
        <translation>O arquivo termina no meio.</translation>
    </message>
    <message>
        <source>There is more text after the last closing bracket.</source>
        <translation>Há mais texto depois da última chave.</translation>
    </message>
    <message>
        <source>There are too many brackets inside each other.</source>
        <translation>Há chaves ou colchetes demais, uns dentro dos outros.</translation>
    </message>
    <message>
        <source>Write a backslash twice (\\).</source>
        <translation>Escreva a barra invertida duas vezes (\\).</translation>
    </message>
    <message>
        <source>A number, or text between double quotes, was expected.</source>
        <translation>Era esperado um número ou um texto entre aspas duplas.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>This is not a Hitbox Lab file: it does not start with {.</source>
        <translation>Este não é um arquivo do Hitbox Lab: ele não começa com {.</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Praticar</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Professor</translation>
    </message>
    <message>
        <source>New learner…</source>
        <translation>Novo aluno…</translation>
    </message>
    <message>
        <source>Clear the previous learner&apos;s work?</source>
        <translation>Apagar o trabalho do aluno anterior?</translation>
    </message>
    <message>
        <source>Lesson progress, answers, name, code and scenes go from the lab. Files that were saved stay where they are.</source>
        <translation>O progresso nas lições, as respostas, o nome, o código e as cenas saem do programa. Os arquivos salvos ficam onde estão.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>The answers to the class code have not been saved yet.</source>
        <translation>As respostas do código da turma ainda não foram salvas.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>There is no goal “%1”. Choose from: %2.</source>
        <translation>Não existe o objetivo “%1”. Escolha entre: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot go together with the rest of this goal.</source>
        <translation>“%1” não combina com o resto deste objetivo.</translation>
    </message>
    <message>
        <source>This goal needs two rectangles.</source>
        <translation>Este objetivo precisa de dois retângulos.</translation>
    </message>
    <message>
        <source>This goal needs two circles.</source>
        <translation>Este objetivo precisa de dois círculos.</translation>
    </message>
    <message>
        <source>Nobody can reach this goal.</source>
        <translation>Este objetivo é impossível de alcançar.</translation>
    </message>
    <message>
        <source>It has no text for the learner.</source>
        <translation>Falta o texto para o aluno.</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation>O texto tem mais de %1 caracteres.</translation>
    </message>
    <message>
        <source>A step can have at most %1 shapes.</source>
        <translation>Um passo pode ter no máximo %1 formas.</translation>
    </message>
    <message>
        <source>It needs a scene with at least two shapes.</source>
        <translation>É preciso uma cena com pelo menos duas formas.</translation>
    </message>
    <message>
        <source>The view “%1” does not fit these shapes. Choose from: %2.</source>
        <translation>A explicação “%1” não serve para estas formas. Escolha entre: %2.</translation>
    </message>
    <message>
        <source>This goal needs a shape with a speed.</source>
        <translation>Este objetivo precisa de uma forma com velocidade.</translation>
    </message>
    <message>
        <source>This goal needs shapes that first collide in frame 1 to %1.</source>
        <translation>Este objetivo precisa de formas cuja primeira colisão seja entre os quadros 1 e %1.</translation>
    </message>
    <message>
        <source>Its goal is reached before the learner has done anything.</source>
        <translation>O objetivo já está alcançado antes de o aluno fazer qualquer coisa.</translation>
    </message>
    <message>
        <source>Give %1 numbers with spaces between them: %2.</source>
        <translation>Escreva %1 números separados por espaços: %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>Step %1, line %2: %3</source>
        <translation>Passo %1, linha %2: %3</translation>
    </message>
    <message>
        <source>A lesson needs a line “%1:” with its title, and a line “%2:” for each step.</source>
        <translation>Uma lição precisa de uma linha “%1:” com o título e de uma linha “%2:” para cada passo.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Passo %1: %2</translation>
    </message>
    <message>
        <source>Start the line with a keyword and a colon, or with a space if it continues a text.</source>
        <translation>Comece a linha com uma palavra-chave e dois-pontos, ou com um espaço se ela continua um texto.</translation>
    </message>
    <message>
        <source>There is no keyword “%1”.</source>
        <translation>Não existe a palavra-chave “%1”.</translation>
    </message>
    <message>
        <source>“%1” belongs under a step.</source>
        <translation>“%1” deve ficar abaixo de um passo.</translation>
    </message>
    <message>
        <source>“%1” stands here for the second time.</source>
        <translation>“%1” aparece aqui pela segunda vez.</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 steps.</source>
        <translation>Uma lição pode ter no máximo %1 passos.</translation>
    </message>
    <message>
        <source>Write “%1” here, or leave the line out.</source>
        <translation>Escreva “%1” aqui ou tire a linha.</translation>
    </message>
    <message>
        <source>Put the scene file in the folder of the lesson.</source>
        <translation>Coloque o arquivo da cena na pasta da lição.</translation>
    </message>
    <message>
        <source>This is not a scene file.</source>
        <translation>Isto não é um arquivo de cena.</translation>
    </message>
    <message>
        <source>Write “%1” or “%2” here.</source>
        <translation>Escreva “%1” ou “%2” aqui.</translation>
    </message>
    <message>
        <source>This line belongs under a circle or a rectangle.</source>
        <translation>Esta linha deve ficar abaixo de um círculo ou de um retângulo.</translation>
    </message>
    <message>
        <source>Write a colour such as #d9a441.</source>
        <translation>Escreva uma cor como #d9a441.</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Próximo</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>&amp;Abrir uma lição…</translation>
    </message>
    <message>
        <source>Hitbox Lab lesson</source>
        <translation>Lição do Hitbox Lab</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>Pu&amp;lar</translation>
    </message>
    <message>
        <source>That was the last step.</source>
        <translation>Esse foi o último passo.</translation>
    </message>
    <message>
        <source>You have done every step of this lesson.</source>
        <translation>Você fez todos os passos desta lição.</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2. Go back for the rest whenever you like.</source>
        <translation>Passos feitos: %1 de %2. Volte para fazer o resto quando quiser.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Passo %1 de %2</translation>
    </message>
    <message>
        <source>%1 · done</source>
        <translation>%1 · feito</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Not quite. Look again.</source>
        <translation>Ainda não. Olhe de novo.</translation>
    </message>
</context>
<context>
    <name>Loop</name>
    <message>
        <source>wipe the screen</source>
        <translation>limpe a tela</translation>
    </message>
    <message>
        <source>move the shapes</source>
        <translation>mova as formas</translation>
    </message>
    <message>
        <source>hit ← do they collide?</source>
        <translation>bateu ← elas colidem?</translation>
    </message>
    <message>
        <source>draw the shapes</source>
        <translation>desenhe as formas</translation>
    </message>
    <message>
        <source>The game stopped on the first frame with a collision, and shows it.</source>
        <translation>O jogo parou no primeiro quadro com colisão e a mostra.</translation>
    </message>
    <message>
        <source>The screen stays empty: it is wiped after the shapes are drawn.</source>
        <translation>A tela fica vazia: ela é apagada depois que as formas são desenhadas.</translation>
    </message>
    <message>
        <source>The game stopped, but the screen shows no collision. The shapes were drawn before they moved.</source>
        <translation>O jogo parou, mas a tela não mostra colisão. As formas foram desenhadas antes de se mover.</translation>
    </message>
    <message>
        <source>The game stopped too late. The shapes moved on before it acted on the hit.</source>
        <translation>O jogo parou tarde demais. As formas continuaram antes de ele reagir à colisão.</translation>
    </message>
    <message>
        <source>No frame had a collision, so the game went on.</source>
        <translation>Nenhum quadro teve colisão, então o jogo continuou.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Uma linha</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Voltar ao início</translation>
    </message>
    <message>
        <source>Frame %1, and hit is %2</source>
        <translation>Quadro %1 · bateu = %2</translation>
    </message>
    <message>
        <source>if hit: stop the game</source>
        <translation>se bateu: pare o jogo</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como o &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Te&amp;la cheia</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Teclado e mouse</translation>
    </message>
    <message>
        <source>&amp;About Hitbox Lab</source>
        <translation>&amp;Sobre o Hitbox Lab</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Texto &amp;maior</translation>
    </message>
    <message>
        <source>&amp;Shapes</source>
        <translation>&amp;Formas</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>Check code</source>
        <translation>Verificar código</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Turma</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>New &amp;learner…</source>
        <translation>Novo a&amp;luno…</translation>
    </message>
    <message>
        <source>&amp;Teacher&apos;s guide</source>
        <translation>&amp;Guia do professor</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
</context>
<context>
    <name>Mistake</name>
    <message>
        <source>Yes and no are swapped</source>
        <translation>Sim e não estão trocados</translation>
    </message>
    <message>
        <source>Your test finds out when the shapes are apart. A collision is the opposite.</source>
        <translation>Seu teste descobre quando as formas estão separadas. A colisão é o contrário.</translation>
    </message>
    <message>
        <source>It always says yes</source>
        <translation>Sempre diz sim</translation>
    </message>
    <message>
        <source>It always says no</source>
        <translation>Sempre diz não</translation>
    </message>
    <message>
        <source>Only one axis is tested</source>
        <translation>Só um eixo é testado</translation>
    </message>
    <message>
        <source>Shapes collide only if they overlap in x and also in y.</source>
        <translation>As formas só colidem se houver sobreposição em x e também em y.</translation>
    </message>
    <message>
        <source>Radius and diameter are mixed up</source>
        <translation>Raio e diâmetro estão confundidos</translation>
    </message>
    <message>
        <source>The diameter is twice the radius. The test needs the radii.</source>
        <translation>O diâmetro é o dobro do raio. O teste precisa dos raios.</translation>
    </message>
    <message>
        <source>Only one side of the comparison is squared</source>
        <translation>Só um lado da comparação está ao quadrado</translation>
    </message>
    <message>
        <source>Either take the root of dx² + dy², or square the sum of the radii. Do exactly one.</source>
        <translation>Tire a raiz de dx² + dy² ou eleve a soma dos raios ao quadrado. Faça só uma das duas coisas.</translation>
    </message>
    <message>
        <source>The radii are squared before they are added</source>
        <translation>Os raios são elevados ao quadrado antes da soma</translation>
    </message>
    <message>
        <source>(3 + 4)² is 49, but 3² + 4² is 25. Add first.</source>
        <translation>(3 + 4)² é 49, mas 3² + 4² é 25. Some primeiro.</translation>
    </message>
    <message>
        <source>dx + dy is taken as the distance</source>
        <translation>dx + dy é usado como distância</translation>
    </message>
    <message>
        <source>The distance is the long side of a right triangle. Use Pythagoras.</source>
        <translation>A distância é a hipotenusa de um triângulo retângulo. Use Pitágoras.</translation>
    </message>
    <message>
        <source>Only one radius is used</source>
        <translation>Só um raio é usado</translation>
    </message>
    <message>
        <source>Each circle reaches its own radius towards the other.</source>
        <translation>Cada círculo avança o seu próprio raio na direção do outro.</translation>
    </message>
    <message>
        <source>The distance is compared with a fixed number</source>
        <translation>A distância é comparada com um número fixo</translation>
    </message>
    <message>
        <source>That works for one size only. Compare with the sum of the radii.</source>
        <translation>Isso só funciona para um tamanho. Compare com a soma dos raios.</translation>
    </message>
    <message>
        <source>The circles are tested as squares</source>
        <translation>Os círculos são testados como quadrados</translation>
    </message>
    <message>
        <source>A square has corners where the circle has none. Use the distance between the centres.</source>
        <translation>O quadrado tem cantos que o círculo não tem. Use a distância entre os centros.</translation>
    </message>
    <message>
        <source>It tests whether numbers are equal</source>
        <translation>Testa se números são iguais</translation>
    </message>
    <message>
        <source>Shapes can overlap without any two numbers being equal. Ask which is smaller.</source>
        <translation>As formas podem se sobrepor sem nenhum número igual. Pergunte qual é menor.</translation>
    </message>
    <message>
        <source>^ is not a power</source>
        <translation>^ não é potência</translation>
    </message>
    <message>
        <source>Write dx ** 2 or dx * dx.</source>
        <translation>Escreva dx ** 2 ou dx * dx.</translation>
    </message>
    <message>
        <source>Only corners are tested</source>
        <translation>Só os cantos são testados</translation>
    </message>
    <message>
        <source>Rectangles can overlap without that corner being inside the other one. Compare edges.</source>
        <translation>Retângulos podem se sobrepor sem que esse canto esteja dentro do outro. Compare as bordas.</translation>
    </message>
    <message>
        <source>It tests whether one is wholly inside the other</source>
        <translation>Testa se um está todo dentro do outro</translation>
    </message>
    <message>
        <source>A small overlap is a collision too. Compare each edge with the opposite edge of the other.</source>
        <translation>Uma sobreposição pequena também é colisão. Compare cada borda com a borda oposta do outro.</translation>
    </message>
    <message>
        <source>One size is used for both rectangles</source>
        <translation>O mesmo tamanho é usado nos dois retângulos</translation>
    </message>
    <message>
        <source>Each rectangle has its own width and its own height.</source>
        <translation>Cada retângulo tem a sua largura e a sua altura.</translation>
    </message>
    <message>
        <source>Width and height are mixed up</source>
        <translation>Largura e altura estão trocadas</translation>
    </message>
    <message>
        <source>The width goes with x, and the height with y.</source>
        <translation>A largura é somada ao x, e a altura, ao y.</translation>
    </message>
    <message>
        <source>The corner is taken for the centre</source>
        <translation>O canto é tratado como centro</translation>
    </message>
    <message>
        <source>x and y are the top-left corner. If yours are the centre, change the reading.</source>
        <translation>x e y são o canto superior esquerdo. Se os seus são o centro, corrija a leitura.</translation>
    </message>
    <message>
        <source>“And” and “or” are swapped</source>
        <translation>“E” e “ou” estão trocados</translation>
    </message>
    <message>
        <source>One gap is enough to be apart. For a collision, all four conditions must hold.</source>
        <translation>Basta uma folga para estarem separados. Para colidir, as quatro condições precisam valer.</translation>
    </message>
    <message>
        <source>Only half of the condition is negated</source>
        <translation>A negação foi feita pela metade</translation>
    </message>
    <message>
        <source>To negate it, turn every comparison round and also swap “and” with “or”.</source>
        <translation>Para negar, inverta cada comparação e também troque “e” por “ou”.</translation>
    </message>
    <message>
        <source>y is taken to point up</source>
        <translation>O y é tratado como se apontasse para cima</translation>
    </message>
    <message>
        <source>On a screen y points down, so the bottom edge is at y plus the height.</source>
        <translation>Na tela, o y aponta para baixo, então a borda inferior fica em y mais a altura.</translation>
    </message>
    <message>
        <source>There are four: for the right, the left, the bottom and the top.</source>
        <translation>São quatro: para a direita, a esquerda, embaixo e em cima.</translation>
    </message>
    <message>
        <source>A comparison is the wrong way round</source>
        <translation>Uma comparação está invertida</translation>
    </message>
    <message>
        <source>Read each &lt; and &gt; aloud, and check it against the picture.</source>
        <translation>Leia cada &lt; e &gt; em voz alta e confira com a figura.</translation>
    </message>
    <message>
        <source>An x is compared with a y</source>
        <translation>Um x é comparado com um y</translation>
    </message>
    <message>
        <source>Left and right go with x; top and bottom go with y.</source>
        <translation>Esquerda e direita vão com o x; cima e baixo vão com o y.</translation>
    </message>
    <message>
        <source>A number of the wrong rectangle is used</source>
        <translation>Um número vem do retângulo errado</translation>
    </message>
    <message>
        <source>Each comparison needs one edge of each rectangle. Check every 1 and 2.</source>
        <translation>Cada comparação usa uma borda de cada retângulo. Confira cada 1 e 2.</translation>
    </message>
    <message>
        <source>The wrong edges are compared</source>
        <translation>As bordas comparadas estão erradas</translation>
    </message>
    <message>
        <source>A right edge goes with the other&apos;s left edge, and a bottom edge with the other&apos;s top edge.</source>
        <translation>A borda direita vai com a esquerda do outro, e a inferior com a superior do outro.</translation>
    </message>
    <message>
        <source>One side of “and” or “or” is not a comparison</source>
        <translation>Um lado do “e” ou do “ou” não é uma comparação</translation>
    </message>
    <message>
        <source>“a or b &lt; c” does not compare a with c. Write “a &lt; c or b &lt; c”.</source>
        <translation>“a or b &lt; c” não compara a com c. Escreva “a &lt; c or b &lt; c”.</translation>
    </message>
    <message>
        <source>Conditions are joined with a comma</source>
        <translation>Condições estão ligadas por vírgula</translation>
    </message>
    <message>
        <source>A comma does not mean “and”. Write the word or the sign for it.</source>
        <translation>Vírgula não quer dizer “e”. Escreva a palavra ou o sinal.</translation>
    </message>
    <message>
        <source>Whole tuples are compared</source>
        <translation>Tuplas inteiras são comparadas</translation>
    </message>
    <message>
        <source>That mostly compares their first numbers. Compare one coordinate at a time.</source>
        <translation>Isso quase sempre compara só o primeiro número. Compare uma coordenada por vez.</translation>
    </message>
    <message>
        <source>= stands where a comparison should</source>
        <translation>Há um = no lugar de uma comparação</translation>
    </message>
    <message>
        <source>A single = stores a value. To compare, write ==, &lt;= or &gt;=.</source>
        <translation>Um = sozinho guarda um valor. Para comparar, escreva ==, &lt;= ou &gt;=.</translation>
    </message>
    <message>
        <source>a &lt; b &lt; c does not work in JavaScript</source>
        <translation>a &lt; b &lt; c não funciona em JavaScript</translation>
    </message>
    <message>
        <source>Write a &lt; b &amp;&amp; b &lt; c.</source>
        <translation>Escreva a &lt; b &amp;&amp; b &lt; c.</translation>
    </message>
    <message>
        <source>The examples are written into the code</source>
        <translation>Os exemplos estão escritos no código</translation>
    </message>
    <message>
        <source>The test must work for any numbers, also ones that you have not seen.</source>
        <translation>O teste precisa funcionar com quaisquer números, até os que você não viu.</translation>
    </message>
    <message>
        <source>The answer is a text, not true or false</source>
        <translation>A resposta é um texto, não verdadeiro ou falso</translation>
    </message>
    <message>
        <source>Leave out the quotes. In an if, even the text &quot;False&quot; counts as true.</source>
        <translation>Tire as aspas. Em um if, até o texto &quot;False&quot; vale como verdadeiro.</translation>
    </message>
    <message>
        <source>The answer is printed, not returned</source>
        <translation>A resposta é impressa, não retornada</translation>
    </message>
    <message>
        <source>The game cannot read what is printed. Use return.</source>
        <translation>O jogo não consegue ler o que é impresso. Use return.</translation>
    </message>
    <message>
        <source>It can end without a return</source>
        <translation>Pode terminar sem return</translation>
    </message>
    <message>
        <source>Every way through the function must end in a return with a value.</source>
        <translation>Todo caminho pela função deve terminar em um return com valor.</translation>
    </message>
    <message>
        <source>The rule for touching is overlooked</source>
        <translation>A regra de encostar é esquecida</translation>
    </message>
    <message>
        <source>If touching counts, equal is a collision too. If not, it is none.</source>
        <translation>Se encostar conta, igual também é colisão. Se não conta, não é.</translation>
    </message>
    <message>
        <source>The root is forgotten</source>
        <translation>A raiz é esquecida</translation>
    </message>
    <message>
        <source>dx² + dy² is the square of the distance. Take its root.</source>
        <translation>dx² + dy² é o quadrado da distância. Tire a raiz.</translation>
    </message>
    <message>
        <source>The distance is taken between the edges</source>
        <translation>A distância é medida entre as bordas</translation>
    </message>
    <message>
        <source>The distance runs from one centre to the other.</source>
        <translation>A distância vai de um centro ao outro.</translation>
    </message>
    <message>
        <source>Look for a condition that can never be false. Are “and” and “or” in the right places?</source>
        <translation>Procure uma condição que nunca é falsa. Cada “e” e cada “ou” está no lugar certo?</translation>
    </message>
    <message>
        <source>Look for conditions that can never all be true together. Are “and” and “or” in the right places?</source>
        <translation>Procure condições que nunca são verdadeiras juntas. Cada “e” e cada “ou” está no lugar certo?</translation>
    </message>
    <message>
        <source>A condition is missing or has no effect</source>
        <translation>Uma condição falta ou não tem efeito</translation>
    </message>
    <message>
        <source>The conditions are joined in the wrong way</source>
        <translation>As condições estão combinadas do jeito errado</translation>
    </message>
    <message>
        <source>You compare the correct edges. Check each “and”, “or” and “not”, and the brackets.</source>
        <translation>Você compara as bordas certas. Confira cada “e”, “ou” e “não”, e os parênteses.</translation>
    </message>
    <message>
        <source>Moving both shapes together changes the answer</source>
        <translation>Mover as duas formas juntas muda a resposta</translation>
    </message>
    <message>
        <source>Look for a position that is compared with a size, a distance or a fixed number.</source>
        <translation>Procure uma posição que é comparada com um tamanho, uma distância ou um número fixo.</translation>
    </message>
    <message>
        <source>Texts are compared, not numbers</source>
        <translation>A comparação é entre textos, não entre números</translation>
    </message>
    <message>
        <source>A name in quotes is only a text. Leave out the quotes to use its value.</source>
        <translation>Um nome entre aspas é só um texto. Tire as aspas para usar o valor dele.</translation>
    </message>
</context>
<context>
    <name>NearestPoint</name>
    <message>
        <source>Keep the centre&apos;s x between the left and right edges</source>
        <translation>Limite o x do centro às bordas esquerda e direita</translation>
    </message>
    <message>
        <source>Keep the centre&apos;s y between the top and bottom edges</source>
        <translation>Limite o y do centro às bordas superior e inferior</translation>
    </message>
    <message>
        <source>Is the distance less than or equal to the radius?</source>
        <translation>A distância é menor ou igual ao raio?</translation>
    </message>
    <message>
        <source>Is the distance less than the radius?</source>
        <translation>A distância é menor que o raio?</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Digite um número inteiro de %1 a %2.</translation>
    </message>
    <message>
        <source>“%1” is unclear. Type a whole number with no points, commas or spaces.</source>
        <translation>“%1” é ambíguo. Digite um número inteiro sem pontos, vírgulas ou espaços.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. The lab works without decimals.</source>
        <translation>“%1” não é um número inteiro. O laboratório não usa casas decimais.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type digits only, such as 40.</source>
        <translation>“%1” não é um número. Digite só algarismos, como 40.</translation>
    </message>
    <message>
        <source>%1 is out of range. Type a whole number from %2 to %3.</source>
        <translation>%1 está fora do limite. Digite um número inteiro de %2 a %3.</translation>
    </message>
    <message>
        <source>(%1, %2)</source>
        <extracomment>A point with decimals. Use a semicolon in a language that has a decimal comma.</extracomment>
        <translation>(%1; %2)</translation>
    </message>
    <message>
        <source>The size is odd, so the centre must end in a half, such as %1.</source>
        <translation>O tamanho é ímpar, então o centro deve terminar em “,5”, como %1.</translation>
    </message>
    <message>
        <source>Type a number below 10000, such as 12 or %1.</source>
        <translation>Digite um número menor que 10000, como 12 ou %1.</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Touching counts</source>
        <translation>Encostar conta</translation>
    </message>
    <message>
        <source>Is it a collision when the shapes only just touch?</source>
        <translation>É colisão quando as formas só encostam uma na outra?</translation>
    </message>
    <message>
        <source>It takes two shapes to collide. Add a circle or a rectangle.</source>
        <translation>Uma colisão precisa de duas formas. Adicione um círculo ou um retângulo.</translation>
    </message>
    <message>
        <source>Collision or not?</source>
        <translation>Colide ou não?</translation>
    </message>
    <message>
        <source>Click a row to reveal its answer.</source>
        <translation>Clique numa linha para revelá-la.</translation>
    </message>
    <message>
        <source>As circles</source>
        <translation>Como círculos</translation>
    </message>
    <message>
        <source>As rectangles</source>
        <translation>Como retângulos</translation>
    </message>
    <message>
        <source>Work out each row.</source>
        <translation>Resolva cada linha.</translation>
    </message>
    <message>
        <source>Shape 1 is %1, shape 2 is %2.</source>
        <translation>A forma 1 é %1 e a forma 2 é %2.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The working follows your answer.</source>
        <translation>A conta aparece após a resposta.</translation>
    </message>
</context>
<context>
    <name>Passing</name>
    <message>
        <source>Do they collide in frame %1?</source>
        <translation>Eles colidem no quadro %1?</translation>
    </message>
    <message>
        <source>met here</source>
        <translation>encontro aqui</translation>
    </message>
    <message>
        <source>Along the whole path</source>
        <translation>No caminho todo</translation>
    </message>
    <message>
        <source>The test per frame missed this hit.</source>
        <translation>O teste por quadro perdeu a colisão.</translation>
    </message>
    <message>
        <source>Once per frame</source>
        <translation>Uma vez por quadro</translation>
    </message>
    <message>
        <source>A game tests only where the shapes are in each frame. A swept test follows the whole path between two frames.</source>
        <translation>Um jogo só testa onde as formas estão em cada quadro. O teste de varredura segue o caminho todo entre dois quadros.</translation>
    </message>
    <message>
        <source>Do they collide anywhere on the path in between?</source>
        <translation>Eles colidem em algum ponto do caminho entre os dois?</translation>
    </message>
    <message>
        <source>Where they first touch</source>
        <translation>Onde eles encostam pela primeira vez</translation>
    </message>
    <message>
        <source>After %1 of the step, with %2 at %3.</source>
        <translation>Depois de %1 do passo, com %2 em %3.</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>balls</source>
        <translation>bolas</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>velocidade</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamanho</translation>
    </message>
    <message>
        <source>game no.</source>
        <translation>jogo nº</translation>
    </message>
    <message>
        <source>best: %1 s</source>
        <translation>recorde: %1 s</translation>
    </message>
    <message>
        <source>time survived</source>
        <translation>tempo sem colidir</translation>
    </message>
    <message>
        <source>Drag a round knob to set the speed.</source>
        <translation>Arraste uma bolinha para mudar a velocidade.</translation>
    </message>
    <message>
        <source>tests: %1</source>
        <translation>testes: %1</translation>
    </message>
    <message>
        <source>stop the game</source>
        <translation>pare o jogo</translation>
    </message>
    <message>
        <source>for each ball:</source>
        <translation>para cada bola:</translation>
    </message>
    <message>
        <source>for each other shape:</source>
        <translation>para cada outra forma:</translation>
    </message>
    <message>
        <source>if it hits %1:</source>
        <translation>se colide com %1:</translation>
    </message>
    <message>
        <source>in every frame:</source>
        <translation>em cada quadro:</translation>
    </message>
    <message>
        <source>move, and bounce off the walls</source>
        <translation>mova e rebata nas paredes</translation>
    </message>
    <message>
        <source>draw everything</source>
        <translation>desenhe tudo</translation>
    </message>
    <message>
        <source>&amp;Explore this frame</source>
        <translation>&amp;Explorar este quadro</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Desviar</translation>
    </message>
    <message>
        <source>Two rectangles</source>
        <translation>Dois retângulos</translation>
    </message>
    <message>
        <source>Passing through</source>
        <translation>Atravessar</translation>
    </message>
    <message>
        <source>From Explore</source>
        <translation>De Explorar</translation>
    </message>
    <message>
        <source>A ball and a wall</source>
        <translation>Uma bola e uma parede</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>Duas bolas</translation>
    </message>
    <message>
        <source>A block and a wall</source>
        <translation>Um bloco e uma parede</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Again</source>
        <translation>De n&amp;ovo</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Começar</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Back to the &amp;beginning</source>
        <translation>Voltar ao &amp;início</translation>
    </message>
    <message>
        <source>P&amp;revious frame</source>
        <translation>Quadro &amp;anterior</translation>
    </message>
    <message>
        <source>Next &amp;frame</source>
        <translation>Próximo &amp;quadro</translation>
    </message>
    <message>
        <source>Next &amp;line</source>
        <translation>Próxima &amp;linha</translation>
    </message>
    <message>
        <source>Slo&amp;w</source>
        <translation>Len&amp;to</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>quadro %1</translation>
    </message>
    <message>
        <source>Click the blue ball, then dodge with mouse or arrow keys.</source>
        <translation>Clique na bola azul e desvie com o mouse ou as setas.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>A class code has six letters and digits.</source>
        <translation>O código da turma tem seis caracteres, entre letras e números.</translation>
    </message>
    <message>
        <source>“%1” is not a class code. Check each character.</source>
        <translation>“%1” não é um código de turma. Confira cada caractere.</translation>
    </message>
    <message>
        <source>This code is mistyped, or it needs a newer Hitbox Lab.</source>
        <translation>Este código foi digitado errado ou precisa de um Hitbox Lab mais novo.</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Código da turma</translation>
    </message>
    <message>
        <source>Circles and rectangles</source>
        <translation>Círculos e retângulos</translation>
    </message>
    <message>
        <source>Enter a class &amp;code…</source>
        <translation>Usar &amp;código da turma…</translation>
    </message>
    <message>
        <source>&amp;Save my result…</source>
        <translation>&amp;Salvar meu resultado…</translation>
    </message>
    <message>
        <source>Practise freely</source>
        <translation>Praticar à vontade</translation>
    </message>
    <message>
        <source>Level %1 of %2 · right so far: %3 of %4</source>
        <translation>Nível %1 de %2 · acertos até agora: %3 de %4</translation>
    </message>
    <message>
        <source>%1 · this kind once more</source>
        <translation>%1 · mais uma deste tipo</translation>
    </message>
    <message>
        <source>%1 · question %2 of %3</source>
        <translation>%1 · questão %2 de %3</translation>
    </message>
    <message>
        <source>Finished! Right answers: %1 of %2.</source>
        <translation>Terminou! Acertos: %1 de %2.</translation>
    </message>
    <message>
        <source>Save your result and hand the file to your teacher. After that you can go on practising, starting with what went wrong.</source>
        <translation>Salve o seu resultado e entregue o arquivo ao professor. Depois você pode continuar praticando, a começar pelo que errou.</translation>
    </message>
    <message>
        <source>The code from your teacher</source>
        <translation>Código que o professor passou</translation>
    </message>
    <message>
        <source>Save your answers to the previous class code?</source>
        <translation>Salvar as suas respostas do código de turma anterior?</translation>
    </message>
    <message>
        <source>Save my result</source>
        <translation>Salvar meu resultado</translation>
    </message>
    <message>
        <source>Your name or nickname</source>
        <translation>Seu nome ou apelido</translation>
    </message>
    <message>
        <source>Hitbox Lab result</source>
        <translation>Resultado do Hitbox Lab</translation>
    </message>
    <message>
        <source>The result was not saved. Your answers are still here, so you can save them somewhere else.</source>
        <translation>O resultado não foi salvo. As suas respostas continuam aqui, e você pode salvá-las em outro lugar.</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Conferir a resposta</translation>
    </message>
    <message>
        <source>The working appears here once you have chosen.</source>
        <translation>A resolução aparece aqui depois que você escolher.</translation>
    </message>
    <message>
        <source>What the questions are about</source>
        <translation>O assunto das questões</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>A distance is never negative.</source>
        <translation>Uma distância nunca é negativa.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Made with Hitbox Lab.</source>
        <translation>Feito com o Hitbox Lab.</translation>
    </message>
    <message>
        <source>One shape follows the mouse, and turns red in a collision.</source>
        <translation>Uma forma segue o mouse e fica vermelha quando há colisão.</translation>
    </message>
    <message>
        <source>To run it, paste it into a p5.js sketch.</source>
        <translation>Para rodar, cole em um sketch do p5.js.</translation>
    </message>
    <message>
        <source>To run it, install Pyxel and start this file with Python.</source>
        <translation>Para rodar, instale o Pyxel e execute este arquivo com Python.</translation>
    </message>
    <message>
        <source>p5.js wants the diameter, not the radius.</source>
        <translation>O p5.js pede o diâmetro, não o raio.</translation>
    </message>
    <message>
        <source>Test the player against each of the other shapes.</source>
        <translation>Testa o jogador contra cada uma das outras formas.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>vermelho</translation>
    </message>
    <message>
        <source>Hold the mouse button to steer. The game stops at the first hit.</source>
        <translation>Segure o botão do mouse para guiar. O jogo para na primeira colisão.</translation>
    </message>
    <message>
        <source>Past a wall and heading outward? Then turn round.</source>
        <translation>Passou da parede e está indo para fora? Então volte.</translation>
    </message>
</context>
<context>
    <name>Push</name>
    <message>
        <source>to the right</source>
        <translation>para a direita</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>para a esquerda</translation>
    </message>
    <message>
        <source>down</source>
        <translation>para baixo</translation>
    </message>
    <message>
        <source>up</source>
        <translation>para cima</translation>
    </message>
    <message>
        <source>the right edge</source>
        <translation>a borda direita</translation>
    </message>
    <message>
        <source>the left edge</source>
        <translation>a borda esquerda</translation>
    </message>
    <message>
        <source>the bottom edge</source>
        <translation>a borda inferior</translation>
    </message>
    <message>
        <source>the top edge</source>
        <translation>a borda superior</translation>
    </message>
    <message>
        <source>How deep: the radius minus the distance</source>
        <translation>A profundidade: o raio menos a distância</translation>
    </message>
    <message>
        <source>How deep: the radii minus the distance</source>
        <translation>A profundidade: os raios menos a distância</translation>
    </message>
    <message>
        <source>If the centres are the same, the push is to the right.</source>
        <translation>Com centros iguais, o empurrão é para a direita.</translation>
    </message>
    <message>
        <source>Of equally short pushes, the first in this list wins.</source>
        <translation>Em caso de empate, vale o primeiro desta lista.</translation>
    </message>
    <message>
        <source>None is needed: the shapes do not overlap.</source>
        <translation>Não precisa: não há sobreposição.</translation>
    </message>
    <message>
        <source>%1 goes %2, %3 and %4.</source>
        <translation>%1 anda %2, %3 e %4.</translation>
    </message>
    <message>
        <source>%1 goes %2 %3.</source>
        <translation>%1 anda %2 %3.</translation>
    </message>
    <message>
        <source>%1 goes %2 %3: it hit %4 of %5.</source>
        <translation>%1 anda %2 %3: atingiu %4 de %5.</translation>
    </message>
    <message>
        <source>The shortest push, after which they just touch</source>
        <translation>O menor empurrão, que os deixa só encostados</translation>
    </message>
    <message>
        <source>push %1</source>
        <translation>empurrão %1</translation>
    </message>
    <message>
        <source>p is the point of %1 nearest to the centre.</source>
        <translation>p é o ponto de %1 mais próximo do centro.</translation>
    </message>
    <message>
        <source>%1 %2, to %3 of %4</source>
        <translation>%1 %2, até %3 de %4</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>This must be true for every collision, and only then. What belongs in the gap?</source>
        <translation>Esta condição deve ser verdadeira quando há colisão, e só nesse caso. O que vai na lacuna?</translation>
    </message>
    <message>
        <source>There is no picture this time. From the numbers alone: do they collide?</source>
        <translation>Desta vez não há figura. Só pelos números: há colisão?</translation>
    </message>
    <message>
        <source>Which of the four questions has the answer NO?</source>
        <translation>Qual das quatro perguntas dá NÃO?</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>What is the distance between the two centres?</source>
        <translation>Qual é a distância entre os dois centros?</translation>
    </message>
    <message>
        <source>What is the distance between the two centres? Give one decimal.</source>
        <translation>Qual é a distância entre os dois centros? Use uma casa decimal.</translation>
    </message>
    <message>
        <source>Put c2 so that the distance between the centres is exactly %1, and neither dx nor dy is 0.</source>
        <translation>Coloque c2 de modo que a distância entre os centros seja exatamente %1 e nem dx nem dy seja 0.</translation>
    </message>
    <message>
        <source>Put c2 so that the circles just touch.</source>
        <translation>Coloque c2 de modo que os círculos fiquem apenas encostados.</translation>
    </message>
    <message>
        <source>Put c2 so that the circles just touch, and neither dx nor dy is 0.</source>
        <translation>Coloque c2 de modo que os círculos fiquem apenas encostados e nem dx nem dy seja 0.</translation>
    </message>
    <message>
        <source>Put r2 so that questions %1 and %2 are NO, and the other two are YES.</source>
        <translation>Coloque r2 de modo que as perguntas %1 e %2 deem NÃO e as outras duas, SIM.</translation>
    </message>
    <message>
        <source>Put r2 so that only question %1 is NO.</source>
        <translation>Coloque r2 de modo que só a pergunta %1 dê NÃO.</translation>
    </message>
    <message>
        <source>Put r2 so that it just touches r1, and only question %1 is NO.</source>
        <translation>Deixe r2 apenas encostado em r1, de modo que só a pergunta %1 dê NÃO.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prever</translation>
    </message>
    <message>
        <source>From the numbers</source>
        <translation>Pelos números</translation>
    </message>
    <message>
        <source>Which question is NO</source>
        <translation>Qual pergunta dá NÃO</translation>
    </message>
    <message>
        <source>Work out the distance</source>
        <translation>Calcular a distância</translation>
    </message>
    <message>
        <source>Place a shape</source>
        <translation>Posicionar uma forma</translation>
    </message>
    <message>
        <source>Complete the code</source>
        <translation>Completar o código</translation>
    </message>
    <message>
        <source>Do %1 and %2 collide?</source>
        <translation>%1 e %2 colidem?</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>It returns the answer.</source>
        <translation>A resposta é retornada.</translation>
    </message>
    <message>
        <source>Stopping the game means yes.</source>
        <translation>Parar o jogo significa sim.</translation>
    </message>
    <message>
        <source>The answer is in %1.</source>
        <translation>A resposta fica em %1.</translation>
    </message>
    <message>
        <source>It prints the answer.</source>
        <translation>A resposta é impressa.</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Seu código</translation>
    </message>
    <message>
        <source>%1 tests two circles.</source>
        <translation>%1 testa dois círculos.</translation>
    </message>
    <message>
        <source>%1 tests two rectangles.</source>
        <translation>%1 testa dois retângulos.</translation>
    </message>
    <message>
        <source>Each has: %1.</source>
        <translation>Cada um tem: %1.</translation>
    </message>
    <message>
        <source>Both have the same size.</source>
        <translation>Os dois têm o mesmo tamanho.</translation>
    </message>
    <message>
        <source>How to read your code</source>
        <translation>Como ler o seu código</translation>
    </message>
    <message>
        <source>(the code outside any function)</source>
        <translation>(o código fora das funções)</translation>
    </message>
    <message>
        <source>The test is</source>
        <translation>O teste é</translation>
    </message>
    <message>
        <source>It is about</source>
        <translation>Ele trata de</translation>
    </message>
    <message>
        <source>of shape %1</source>
        <translation>da forma %1</translation>
    </message>
    <message>
        <source>The function %1</source>
        <translation>A função %1</translation>
    </message>
    <message>
        <source>It returns whether there is no collision.</source>
        <translation>O retorno é verdadeiro quando não há colisão.</translation>
    </message>
</context>
<context>
    <name>Rectangles</name>
    <message>
        <source>Is the right edge of %1 to the right of the left edge of %2, or on it?</source>
        <translation>A borda direita de %1 está à direita da borda esquerda de %2 ou sobre ela?</translation>
    </message>
    <message>
        <source>Is the right edge of %1 to the right of the left edge of %2?</source>
        <translation>A borda direita de %1 está à direita da borda esquerda de %2?</translation>
    </message>
    <message>
        <source>Is the left edge of %1 to the left of the right edge of %2, or on it?</source>
        <translation>A borda esquerda de %1 está à esquerda da borda direita de %2 ou sobre ela?</translation>
    </message>
    <message>
        <source>Is the left edge of %1 to the left of the right edge of %2?</source>
        <translation>A borda esquerda de %1 está à esquerda da borda direita de %2?</translation>
    </message>
    <message>
        <source>Is the bottom edge of %1 below the top edge of %2, or on it?</source>
        <translation>A borda inferior de %1 está abaixo da borda superior de %2 ou sobre ela?</translation>
    </message>
    <message>
        <source>Is the bottom edge of %1 below the top edge of %2?</source>
        <translation>A borda inferior de %1 está abaixo da borda superior de %2?</translation>
    </message>
    <message>
        <source>Is the top edge of %1 above the bottom edge of %2, or on it?</source>
        <translation>A borda superior de %1 está acima da borda inferior de %2 ou sobre ela?</translation>
    </message>
    <message>
        <source>Is the top edge of %1 above the bottom edge of %2?</source>
        <translation>A borda superior de %1 está acima da borda inferior de %2?</translation>
    </message>
    <message>
        <source>Is %1 wholly to the right of %2, with or without a gap?</source>
        <translation>%1 está todo à direita de %2, com ou sem folga?</translation>
    </message>
    <message>
        <source>Is %1 wholly to the right of %2, with a gap?</source>
        <translation>%1 está todo à direita de %2, com folga?</translation>
    </message>
    <message>
        <source>Is %1 wholly below %2, with or without a gap?</source>
        <translation>%1 está todo abaixo de %2, com ou sem folga?</translation>
    </message>
    <message>
        <source>Is %1 wholly below %2, with a gap?</source>
        <translation>%1 está todo abaixo de %2, com folga?</translation>
    </message>
    <message>
        <source>Are all four answers YES?</source>
        <translation>As quatro respostas são SIM?</translation>
    </message>
    <message>
        <source>Are all four answers NO, so that they are NOT apart?</source>
        <translation>As quatro respostas são NÃO, ou seja, eles NÃO estão separados?</translation>
    </message>
    <message>
        <source>Right edge of %1, left edge of %2</source>
        <translation>Borda direita de %1, esquerda de %2</translation>
    </message>
    <message>
        <source>Left edge of %1, right edge of %2</source>
        <translation>Borda esquerda de %1, direita de %2</translation>
    </message>
    <message>
        <source>Bottom edge of %1, top edge of %2</source>
        <translation>Borda inferior de %1, superior de %2</translation>
    </message>
    <message>
        <source>Top edge of %1, bottom edge of %2</source>
        <translation>Borda superior de %1, inferior de %2</translation>
    </message>
    <message>
        <source>Left: the four questions. Right: the ways to be apart.</source>
        <translation>Esquerda: as quatro perguntas. Direita: separados?</translation>
    </message>
    <message>
        <source>Is it a collision?</source>
        <translation>É uma colisão?</translation>
    </message>
    <message>
        <source>All four YES?</source>
        <translation>As quatro dão SIM?</translation>
    </message>
    <message>
        <source>All four NO?</source>
        <translation>As quatro dão NÃO?</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>It is the same work as %1, and is left out.</source>
        <translation>É o mesmo trabalho de %1 e ficou de fora.</translation>
    </message>
    <message>
        <source>Another result has the name %1 too. Both are shown.</source>
        <translation>Outro resultado também tem o nome %1. Os dois são mostrados.</translation>
    </message>
    <message>
        <source>Answer %1 does not fit its question.</source>
        <translation>A resposta %1 não corresponde à questão.</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Certo</translation>
    </message>
    <message>
        <source>Likely mistakes</source>
        <translation>Erros prováveis</translation>
    </message>
    <message>
        <source>This is not a learner&apos;s result.</source>
        <translation>Isto não é o resultado de um aluno.</translation>
    </message>
    <message>
        <source>This result is from a newer version. Update Hitbox Lab to open it.</source>
        <translation>Este resultado é de uma versão mais nova. Atualize o Hitbox Lab para abri-lo.</translation>
    </message>
    <message>
        <source>It has more answers than there are questions.</source>
        <translation>Há mais respostas do que questões.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Voltar à tabela</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Turma toda</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errado</translation>
    </message>
    <message>
        <source>%1 of %2 learners: %3</source>
        <translation>%3 (alunos: %1 de %2)</translation>
    </message>
    <message>
        <source>The most common likely mistakes:</source>
        <translation>Os erros prováveis mais comuns:</translation>
    </message>
    <message>
        <source>Files to look at:</source>
        <translation>Arquivos para conferir:</translation>
    </message>
    <message>
        <source>Open a folder of &amp;results…</source>
        <translation>Abrir uma pasta de &amp;resultados…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>There are no result files (.%1) in this folder.</source>
        <translation>Não há arquivos de resultado (.%1) nesta pasta.</translation>
    </message>
    <message>
        <source>Double-click a mark to see that answer on the canvas.</source>
        <translation>Clique duas vezes em uma marca para ver essa resposta na cena.</translation>
    </message>
    <message>
        <source>Each learner saves a result file after the questions of a class code. Collect those files in one folder, and open it here.</source>
        <translation>Cada aluno salva um arquivo de resultado depois das questões de um código de turma. Junte esses arquivos em uma pasta e abra-a aqui.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>A resposta certa</translation>
    </message>
    <message>
        <source>%1 Files to look at: %2, listed at the bottom.</source>
        <translation>%1 Arquivos para conferir: %2, listados no fim.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>What one learner saw</source>
        <translation>O que um aluno viu</translation>
    </message>
</context>
<context>
    <name>Role</name>
    <message>
        <source>right edge</source>
        <translation>borda direita</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>borda inferior</translation>
    </message>
    <message>
        <source>x of the centre</source>
        <translation>x do centro</translation>
    </message>
    <message>
        <source>y of the centre</source>
        <translation>y do centro</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posição</translation>
    </message>
    <message>
        <source>the whole shape</source>
        <translation>a forma inteira</translation>
    </message>
    <message>
        <source>a list of shapes</source>
        <translation>uma lista de formas</translation>
    </message>
    <message>
        <source>diameter</source>
        <translation>diâmetro</translation>
    </message>
    <message>
        <source>side</source>
        <translation>lado</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>outra coisa</translation>
    </message>
    <message>
        <source>bottom-right corner</source>
        <translation>canto inferior direito</translation>
    </message>
    <message>
        <source>width and height</source>
        <translation>largura e altura</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centro</translation>
    </message>
</context>
<context>
    <name>SceneFile</name>
    <message>
        <source>must look like &quot;#d9a441&quot;, not %1.</source>
        <translation>deve ser como &quot;#d9a441&quot;, e não %1.</translation>
    </message>
    <message>
        <source>Shape %1</source>
        <translation>Forma %1</translation>
    </message>
    <message>
        <source>Shape %1 must be between { and }.</source>
        <translation>A forma %1 deve ficar entre { e }.</translation>
    </message>
    <message>
        <source>This is not a scene: its format is “%1”.</source>
        <translation>Isto não é uma cena: o formato é “%1”.</translation>
    </message>
    <message>
        <source>This scene has version %1, and this program reads up to version %2. Update Hitbox Lab to open it.</source>
        <translation>Esta cena é da versão %1, e este programa lê até a versão %2. Atualize o Hitbox Lab para abri-la.</translation>
    </message>
    <message>
        <source>The scene has %1 shapes, and the limit is %2.</source>
        <translation>A cena tem %1 formas, e o limite é %2.</translation>
    </message>
    <message>
        <source>Other unknown fields: %1.</source>
        <translation>Outros campos desconhecidos: %1.</translation>
    </message>
    <message>
        <source>must be “circle” or “rectangle”, not %1.</source>
        <translation>deve ser “circle” ou “rectangle”, e não %1.</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>Continue in “&amp;My scene”</source>
        <translation>Continuar em “&amp;Minha cena”</translation>
    </message>
    <message>
        <source>Add a &amp;circle</source>
        <translation>Adicionar um &amp;círculo</translation>
    </message>
    <message>
        <source>Add a &amp;rectangle</source>
        <translation>Adicionar um &amp;retângulo</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nomear…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Excluir</translation>
    </message>
    <message>
        <source>&amp;Pin this pair</source>
        <translation>&amp;Fixar este par</translation>
    </message>
    <message>
        <source>&amp;Title and size…</source>
        <translation>&amp;Título e tamanho…</translation>
    </message>
    <message>
        <source>C&amp;olour</source>
        <translation>C&amp;or</translation>
    </message>
    <message>
        <source>A scene holds at most %1 shapes.</source>
        <translation>Uma cena comporta no máximo %1 formas.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Cinza</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Outra cor…</translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>Circles</source>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>Rectangles</source>
        <translation>Retângulos</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>Um de cada</translation>
    </message>
    <message>
        <source>My scene</source>
        <translation>Minha cena</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>Teacher&apos;s guide</source>
        <translation>Guia do professor</translation>
    </message>
    <message>
        <source>Other questions</source>
        <translation>Outras questões</translation>
    </message>
    <message>
        <source>&amp;Worksheet of these questions…</source>
        <translation>&amp;Folha com estas questões…</translation>
    </message>
    <message>
        <source>Worksheet from m&amp;y scenes…</source>
        <translation>Folha com as &amp;minhas cenas…</translation>
    </message>
    <message>
        <source>&amp;Make a lesson…</source>
        <translation>Criar uma &amp;lição…</translation>
    </message>
    <message>
        <source>&amp;Adapt the open lesson…</source>
        <translation>A&amp;daptar a lição aberta…</translation>
    </message>
    <message>
        <source>Learners enter it under Learn, Practice. Everyone gets the same questions.</source>
        <translation>Os alunos digitam este código em Aprender, Praticar. Todos recebem as mesmas questões.</translation>
    </message>
    <message>
        <source>Number of questions</source>
        <translation>Número de questões</translation>
    </message>
    <message>
        <source>On paper, with a key</source>
        <translation>No papel, com gabarito</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Salvar a folha de exercícios</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>exercícios</translation>
    </message>
    <message>
        <source>key</source>
        <translation>gabarito</translation>
    </message>
    <message>
        <source>Saved as %1, with the key in %2.</source>
        <translation>Salvo como %1, com o gabarito em %2.</translation>
    </message>
</context>
<context>
    <name>Topic</name>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Without the root</source>
        <translation>Sem a raiz</translation>
    </message>
    <message>
        <source>Four questions</source>
        <translation>Quatro perguntas</translation>
    </message>
    <message>
        <source>NOT apart</source>
        <translation>NÃO separados</translation>
    </message>
    <message>
        <source>Nearest point</source>
        <translation>Ponto mais próximo</translation>
    </message>
    <message>
        <source>After the hit</source>
        <translation>Após a colisão</translation>
    </message>
    <message>
        <source>Game engines</source>
        <translation>Motores de jogo</translation>
    </message>
    <message>
        <source>By the centre</source>
        <translation>Pelo centro</translation>
    </message>
    <message>
        <source>Inner circles</source>
        <translation>Círculos internos</translation>
    </message>
    <message>
        <source>Outer circles</source>
        <translation>Círculos externos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
</context>
<context>
    <name>Variable</name>
    <message>
        <source>squares</source>
        <translation>quadrados</translation>
    </message>
    <message>
        <source>radiusSum</source>
        <translation>soma_raios</translation>
    </message>
    <message>
        <source>x%1</source>
        <extracomment>This and the next names are variables in code: ASCII letters only. %1 is 1 or 2.</extracomment>
        <translation>x%1</translation>
    </message>
    <message>
        <source>y%1</source>
        <translation>y%1</translation>
    </message>
    <message>
        <source>radius%1</source>
        <translation>raio%1</translation>
    </message>
    <message>
        <source>w%1</source>
        <translation>l%1</translation>
    </message>
    <message>
        <source>h%1</source>
        <translation>a%1</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
    <message>
        <source>collides</source>
        <translation>detectar_colisao</translation>
    </message>
    <message>
        <source>circlesCollide</source>
        <translation>circulos_colidem</translation>
    </message>
    <message>
        <source>rectanglesCollide</source>
        <translation>retangulos_colidem</translation>
    </message>
    <message>
        <source>circleHitsRectangle</source>
        <translation>circulo_atinge_retangulo</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Circulo</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retangulo</translation>
    </message>
    <message>
        <source>circles</source>
        <translation>circulos</translation>
    </message>
    <message>
        <source>rectangles</source>
        <translation>retangulos</translation>
    </message>
    <message>
        <source>player</source>
        <translation>jogador</translation>
    </message>
    <message>
        <source>other</source>
        <translation>outro</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>raio</translation>
    </message>
    <message>
        <source>w</source>
        <translation>largura</translation>
    </message>
    <message>
        <source>h</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>cor</translation>
    </message>
    <message>
        <source>show</source>
        <translation>desenhar</translation>
    </message>
    <message>
        <source>playerIsHit</source>
        <translation>jogador_colide</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profundidade</translation>
    </message>
    <message>
        <source>toRight</source>
        <translation>direita</translation>
    </message>
    <message>
        <source>toLeft</source>
        <translation>esquerda</translation>
    </message>
    <message>
        <source>down</source>
        <translation>baixo</translation>
    </message>
    <message>
        <source>up</source>
        <translation>cima</translation>
    </message>
    <message>
        <source>shortestPush</source>
        <translation>menor_empurrao</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>menor</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>sobreposicao</translation>
    </message>
    <message>
        <source>cx%1</source>
        <translation>cx%1</translation>
    </message>
    <message>
        <source>cy%1</source>
        <translation>cy%1</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>balls</source>
        <translation>bolas</translation>
    </message>
    <message>
        <source>moveAndBounce</source>
        <translation>mover</translation>
    </message>
    <message>
        <source>moveEverything</source>
        <translation>mover_tudo</translation>
    </message>
    <message>
        <source>frameNumber</source>
        <translation>quadro</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>COLLISION</source>
        <translation>COLISÃO</translation>
    </message>
    <message>
        <source>NO COLLISION</source>
        <translation>SEM COLISÃO</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>SIM</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NÃO</translation>
    </message>
    <message>
        <source>Apart: the gap is %1</source>
        <translation>Separados: folga %1</translation>
    </message>
    <message>
        <source>Overlapping by %1</source>
        <translation>Sobrepostos em %1</translation>
    </message>
    <message>
        <source>Overlapping: the centre is in the rectangle</source>
        <translation>Sobrepostos: centro no retângulo</translation>
    </message>
    <message>
        <source>Overlapping: %1 wide, %2 high</source>
        <translation>Sobrepostos: %1 em x e %2 em y</translation>
    </message>
    <message>
        <source>Apart: %1 in x and %2 in y</source>
        <translation>Separados: %1 em x e %2 em y</translation>
    </message>
    <message>
        <source>Touching, and that counts</source>
        <translation>Encostados, e isso conta</translation>
    </message>
    <message>
        <source>Touching, and that does not count</source>
        <translation>Encostados, e isso não conta</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Draw it, and write down where it is.</source>
        <translation>Desenhe a forma e anote onde ela fica.</translation>
    </message>
    <message>
        <source>Draw the right triangle first.</source>
        <translation>Desenhe primeiro o triângulo retângulo.</translation>
    </message>
    <message>
        <source>Show your working. Then draw the shapes to check it.</source>
        <translation>Mostre as contas. Depois, desenhe as formas para conferir.</translation>
    </message>
    <message>
        <source>Show your working.</source>
        <translation>Mostre as contas.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Resposta: %1</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Colisões</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Collisions: answer key</source>
        <translation>Colisões: gabarito</translation>
    </message>
    <message>
        <source>%1 is the width of r1, and %2 its height.</source>
        <translation>%1 é a largura de r1, e %2 é a altura.</translation>
    </message>
</context>
</TS>
