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
    <name>Assignment</name>
    <message>
        <source>Make a game with a round player that starts in the middle, and balls that move about. Test every ball against the player in every frame, and stop the game on a hit.</source>
        <translation>Faça um jogo com um jogador redondo que começa no centro e bolas que se movem. Em cada quadro, teste cada bola contra o jogador e pare o jogo quando houver colisão.</translation>
    </message>
    <message>
        <source>Two moving rectangles</source>
        <translation>Dois retângulos em movimento</translation>
    </message>
    <message>
        <source>Make two rectangles that move. Test in every frame whether they collide, and show it when they do, for instance with another colour.</source>
        <translation>Faça dois retângulos que se movem. Em cada quadro, teste se eles colidem e mostre quando isso acontece, por exemplo com outra cor.</translation>
    </message>
    <message>
        <source>This is not an assignment.</source>
        <translation>Isto não é uma tarefa.</translation>
    </message>
    <message>
        <source>This file is from a newer version. Update Hitbox Lab to open it.</source>
        <translation>Este arquivo é de uma versão mais nova. Atualize o Hitbox Lab para abri-lo.</translation>
    </message>
    <message>
        <source>There is no criterion “%1”.</source>
        <translation>Não existe o critério “%1”.</translation>
    </message>
    <message>
        <source>An assignment can have at most %1 criteria to tick by hand.</source>
        <translation>Uma tarefa pode ter no máximo %1 critérios para marcar à mão.</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>No assignment</source>
        <translation>Sem tarefa</translation>
    </message>
    <message>
        <source>The lab tries these by experiment</source>
        <translation>Critérios automáticos</translation>
    </message>
    <message>
        <source>You tick these by hand</source>
        <translation>Critérios que você avalia</translation>
    </message>
    <message>
        <source>Save it for the learners…</source>
        <translation>Salvar para os alunos…</translation>
    </message>
    <message>
        <source>In Check code they can try their game against it before they hand it in.</source>
        <translation>Em Verificar código, eles podem conferir o jogo com a tarefa antes de entregar.</translation>
    </message>
    <message>
        <source>Lowest mark</source>
        <translation>Nota mínima</translation>
    </message>
    <message>
        <source>Highest mark</source>
        <translation>Nota máxima</translation>
    </message>
    <message>
        <source>Hitbox Lab assignment</source>
        <translation>Tarefa do Hitbox Lab</translation>
    </message>
    <message>
        <source>My own assignment</source>
        <translation>Minha própria tarefa</translation>
    </message>
    <message>
        <source>The text for the learners</source>
        <translation>O enunciado para os alunos</translation>
    </message>
    <message>
        <source>A criterion of your own</source>
        <translation>Um critério seu</translation>
    </message>
    <message>
        <source>Add one, such as “The code is easy to read”</source>
        <translation>Acrescente um, como “O código é fácil de ler”</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>The lab cannot find the player any more. Keep its name, and its x and y.</source>
        <translation>Não encontro mais o jogador. Mantenha o nome dele, o x e o y.</translation>
    </message>
    <message>
        <source>Now the player sinks through the floor. The move in y needs its test after it.</source>
        <translation>Agora o jogador afunda no chão. Depois do movimento em y precisa vir o teste.</translation>
    </message>
    <message>
        <source>Now the player does not fall to the floor.</source>
        <translation>Agora o jogador não cai até o chão.</translation>
    </message>
    <message>
        <source>Now the player walks into the wall. The move in x needs its test after it.</source>
        <translation>Agora o jogador entra na parede. Depois do movimento em x precisa vir o teste.</translation>
    </message>
    <message>
        <source>The player is still stuck. Its fall is in the floor when x is tested.</source>
        <translation>O jogador continua preso. Ele já caiu para dentro do chão quando o x é testado.</translation>
    </message>
    <message>
        <source>The lab did not get to see this: %1</source>
        <translation>Isto eu não consegui ver: %1</translation>
    </message>
    <message>
        <source>Click here to play, with the arrow keys.</source>
        <translation>Clique aqui para jogar, com as setas.</translation>
    </message>
    <message>
        <source>The game has stopped. Press Run to play again.</source>
        <translation>O jogo parou. Clique em Executar para jogar de novo.</translation>
    </message>
    <message>
        <source>Your game stops with an error on line %1. %2</source>
        <translation>O seu jogo para com um erro na linha %1. %2</translation>
    </message>
    <message>
        <source>The lab is checking your game. You can play it meanwhile.</source>
        <translation>Estou conferindo o seu jogo. Enquanto isso, você pode jogar.</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>gap %1</source>
        <translation>espaço de %1</translation>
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
    <message>
        <source>point %1</source>
        <translation>ponto %1</translation>
    </message>
    <message>
        <source>polygon %1</source>
        <translation>polígono %1</translation>
    </message>
    <message>
        <source>segment %1</source>
        <translation>segmento %1</translation>
    </message>
    <message>
        <source>overlap %1</source>
        <translation>sobreposição %1</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>It never ends. Look for a loop whose condition stays true.</source>
        <translation>Seu código nunca termina. Procure um laço cuja condição nunca fica falsa.</translation>
    </message>
    <message>
        <source>It keeps on printing. Look for a loop that never ends.</source>
        <translation>Seu código não para de imprimir. Procure um laço que nunca termina.</translation>
    </message>
    <message>
        <source>It waits for someone to type. A collision test gets its numbers as arguments.</source>
        <translation>Seu código fica esperando alguém digitar. Um teste de colisão recebe os números como argumentos.</translation>
    </message>
    <message>
        <source>It ends the whole program instead of giving an answer.</source>
        <translation>Seu código encerra o programa inteiro em vez de responder.</translation>
    </message>
    <message>
        <source>It uses more and more memory. Look for a list or a text that keeps growing.</source>
        <translation>Seu código usa cada vez mais memória. Procure uma lista ou um texto que não para de crescer.</translation>
    </message>
    <message>
        <source>The function keeps calling itself, without end.</source>
        <translation>A função chama a si mesma sem parar.</translation>
    </message>
    <message>
        <source>Code cannot have the sign %1 in it. Type it with the keyboard&apos;s plain signs.</source>
        <translation>O símbolo %1 não vale em código. Use os símbolos comuns do teclado.</translation>
    </message>
    <message>
        <source>%1 is the wrong way round. Write &lt;= or &gt;=.</source>
        <translation>%1 está ao contrário. Escreva &lt;= ou &gt;=.</translation>
    </message>
    <message>
        <source>A text or a comment is opened but never closed. Check the quotes.</source>
        <translation>Você abriu um texto ou um comentário e não fechou. Confira as aspas.</translation>
    </message>
    <message>
        <source>The brackets do not match. Each ( [ or { needs its own ) ] or }.</source>
        <translation>Há parênteses, colchetes ou chaves sem par. Cada ( [ ou { precisa do seu ) ] ou }.</translation>
    </message>
    <message>
        <source>%1 is used before it has a value.</source>
        <translation>Seu código usa %1 antes de dar um valor a essa variável.</translation>
    </message>
    <message>
        <source>The name %1 is unknown. Check its spelling, and that it gets a value first.</source>
        <translation>O nome %1 não foi definido. Veja se está escrito certo e se recebe um valor antes.</translation>
    </message>
    <message>
        <source>This line cannot be read. Look for a missing or an extra sign, here or just before.</source>
        <translation>Há um erro de sintaxe nesta linha. Procure um símbolo faltando ou sobrando, aqui ou logo antes.</translation>
    </message>
    <message>
        <source>Some lines are indented with tabs and some with spaces. They look alike, but Python cannot mix them.</source>
        <translation>Algumas linhas estão indentadas com Tab e outras com espaços. Parecem iguais, mas o Python não aceita a mistura.</translation>
    </message>
    <message>
        <source>After a line that ends in a colon, the next line must be indented further.</source>
        <translation>Depois de uma linha que termina em dois-pontos, a próxima precisa de mais indentação.</translation>
    </message>
    <message>
        <source>This line is indented further than the one before it, for no reason.</source>
        <translation>Esta linha tem mais indentação que a anterior, sem motivo.</translation>
    </message>
    <message>
        <source>The indentation of this line lines up with none of the lines above it.</source>
        <translation>A indentação desta linha não está alinhada com nenhuma das linhas acima.</translation>
    </message>
    <message>
        <source>This return is outside the function. Indent it, so that it belongs to the def.</source>
        <translation>Este return está fora da função. Aumente a indentação para ele ficar dentro do def.</translation>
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
        <translation>O Python não conhece %1. Escreva True e False, só com a primeira letra maiúscula.</translation>
    </message>
    <message>
        <source>Round brackets follow something that is not a function. To pick an item, use [ and ].</source>
        <translation>Há parênteses depois de algo que não é função. Para pegar um item, use [ e ].</translation>
    </message>
    <message>
        <source>It asks for an item that is not there. Counting starts at 0, so four items are 0 to 3.</source>
        <translation>Seu código pede um item que não existe. A contagem começa em 0: quatro itens vão de 0 a 3.</translation>
    </message>
    <message>
        <source>There are not as many names before the = as there are values after it.</source>
        <translation>O número de nomes antes do = não bate com o número de valores depois dele.</translation>
    </message>
    <message>
        <source>A single value is used as if it were a list or a tuple.</source>
        <translation>Seu código usa um valor simples como se fosse uma lista ou uma tupla.</translation>
    </message>
    <message>
        <source>Two different kinds of value meet here, such as a tuple and a number.</source>
        <translation>Aqui seu código mistura dois tipos de valor, por exemplo uma tupla e um número.</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>Seu código faz uma divisão por zero.</translation>
    </message>
    <message>
        <source>It takes the root of a negative number.</source>
        <translation>Seu código tira a raiz de um número negativo.</translation>
    </message>
    <message>
        <source>A function is called with too many or too few arguments.</source>
        <translation>Seu código chama uma função com argumentos a mais ou a menos.</translation>
    </message>
    <message>
        <source>There is no field called %1 here. Check its spelling.</source>
        <translation>Aqui não existe um campo chamado %1. Veja se o nome está escrito certo.</translation>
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
        <translation>Você declarou o mesmo nome duas vezes. Escreva let só na primeira.</translation>
    </message>
    <message>
        <source>It asks for %1 of something that does not exist.</source>
        <translation>Seu código tenta acessar %1 em algo que não existe.</translation>
    </message>
    <message>
        <source>It stops with an error.</source>
        <translation>Seu código parou por causa de um erro.</translation>
    </message>
    <message>
        <source>Write “import %1” at the top first.</source>
        <translation>Falta escrever “import %1” no início do seu código.</translation>
    </message>
    <message>
        <source>Write “from math import %1” at the top first.</source>
        <translation>Falta escrever “from math import %1” no início do seu código.</translation>
    </message>
    <message>
        <source>Round brackets follow something that is not a function. Check its spelling and its capitals.</source>
        <translation>Há parênteses depois de algo que não é função. Veja se o nome está escrito certo, inclusive as maiúsculas.</translation>
    </message>
    <message>
        <source>A tuple, a list or a number has nothing called %1.</source>
        <translation>Tuplas, listas e números não têm nada chamado %1.</translation>
    </message>
    <message>
        <source>The name %1 is unknown here. If this line belongs to the function, indent it. If not, check the spelling.</source>
        <translation>O nome %1 não está definido aqui. Se esta linha faz parte da função, aumente a indentação. Se não, veja se o nome está escrito certo.</translation>
    </message>
    <message>
        <source>“%1” is no word of the language. Write “and” in Python, and &amp;&amp; in JavaScript.</source>
        <translation>A linguagem não conhece “%1”. Escreva “and” em Python e &amp;&amp; em JavaScript.</translation>
    </message>
    <message>
        <source>“%1” is no word of the language. Write “or” in Python, and || in JavaScript.</source>
        <translation>A linguagem não conhece “%1”. Escreva “or” em Python e || em JavaScript.</translation>
    </message>
    <message>
        <source>%1 is no word of the language. Write True and False in Python, and true and false in JavaScript.</source>
        <translation>A linguagem não conhece %1. Escreva True e False em Python, e true e false em JavaScript.</translation>
    </message>
    <message>
        <source>%1 is a number, and no name. Did you type the digit 1 for the letter l?</source>
        <translation>%1 é um número, não um nome. Você digitou o algarismo 1 no lugar da letra l?</translation>
    </message>
    <message>
        <source>This assignment is written backwards. The name comes first, then =, and then its value.</source>
        <translation>Esta atribuição está ao contrário. Primeiro vem o nome, depois o = e depois o valor.</translation>
    </message>
    <message>
        <source>An elif or else needs an if just before it, at the same indentation, with no other line at that indentation in between.</source>
        <translation>Um elif ou else precisa de um if logo antes, com a mesma indentação, e sem outra linha com essa indentação entre os dois.</translation>
    </message>
    <message>
        <source>The lab cannot read a letter in this line, because the file is not saved as UTF-8. Save it as UTF-8, and open it again.</source>
        <translation>O laboratório não consegue ler uma letra desta linha, porque o arquivo não está salvo como UTF-8. Salve como UTF-8 e abra de novo.</translation>
    </message>
    <message>
        <source>There is no file called %1 among the files of this code.</source>
        <translation>Não há nenhum arquivo chamado %1 entre os arquivos deste código.</translation>
    </message>
    <message>
        <source>It tries to use the network, another program or a file outside its own folder. That is not allowed here.</source>
        <translation>O código tenta usar a rede, outro programa ou um arquivo fora da própria pasta. Isso não é permitido aqui.</translation>
    </message>
    <message>
        <source>The module %1 is not available here. It is not among the files of this code, or built into the lab.</source>
        <translation>O laboratório não tem o módulo %1, e ele também não está entre os arquivos deste código.</translation>
    </message>
    <message>
        <source>The lab does not have %1 yet. That is a gap in the lab, and no fault in the code.</source>
        <translation>O laboratório ainda não tem %1. É uma limitação do laboratório, e não um erro no código.</translation>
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
        <translation>Erro: os círculos não detectam a colisão.</translation>
    </message>
    <message>
        <source>Wrong: the circles hit too early.</source>
        <translation>Erro: os círculos colidem cedo demais.</translation>
    </message>
    <message>
        <source>They differ when the centre of %1 is in the shade.</source>
        <translation>Os círculos erram quando o centro de %1 está na área colorida.</translation>
    </message>
    <message>
        <source>Each radius is half of the shorter side</source>
        <translation>Cada raio é metade do lado menor</translation>
    </message>
    <message>
        <source>Each radius is half the diagonal, rounded up</source>
        <translation>Cada raio é metade da diagonal, arredondada para cima</translation>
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
        <translation>No seu código, encostar já é colisão.</translation>
    </message>
    <message>
        <source>For your code, touching does not count.</source>
        <translation>No seu código, encostar não é colisão.</translation>
    </message>
    <message>
        <source>For your code, touching counts only sometimes. Check each &lt; against &lt;=.</source>
        <translation>No seu código, encostar às vezes é colisão e às vezes não. Confira onde você usou &lt; e onde usou &lt;=.</translation>
    </message>
    <message>
        <source>It is not clear which function is the collision test, or what its values mean.</source>
        <translation>O laboratório não descobriu qual função é o teste de colisão ou o que os valores dela significam.</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>Erro de sintaxe</translation>
    </message>
    <message>
        <source>It does not run</source>
        <translation>O código não roda</translation>
    </message>
    <message>
        <source>It gives no yes or no</source>
        <translation>Não responde sim nem não</translation>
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
        <translation>Seu código acertou todas as %1 cenas testadas. É um bom sinal, mas não é garantia.</translation>
    </message>
    <message>
        <source>In this scene it gives %1.</source>
        <translation>Nesta cena, seu código responde %1.</translation>
    </message>
    <message>
        <source>The code is longer than the limit of %1 kB.</source>
        <translation>O laboratório só verifica códigos de até %1 kB, e este é maior.</translation>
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
        <translation>Nos testes, sempre que %1, seu código diz %2, mas deveria dizer o contrário.</translation>
    </message>
    <message>
        <source>Of %1 scenes, missed hits: %2; false hits: %3.</source>
        <translation>Colisões que seu código deixou passar: %2. Alarmes falsos: %3. Cenas testadas: %1.</translation>
    </message>
    <message>
        <source>Co&amp;rrect the reading…</source>
        <translation>Não é isso? Ajusta&amp;r…</translation>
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
        <translation>Abrir no &amp;Explorar</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>Veri&amp;ficar</translation>
    </message>
    <message>
        <source>Tabs and spaces are mixed. Use spaces only</source>
        <translation>Tab e espaços misturados. Usar só espaços</translation>
    </message>
    <message>
        <source>Paste or type your code here.</source>
        <translation>Cole ou digite o seu código aqui.</translation>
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
        <translation>Só encostam: vale SIM ou NÃO.</translation>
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
        <translation>O laboratório não conseguiu rodar seu código: o programa que faz isso não abriu ou não respondeu.</translation>
    </message>
    <message>
        <source>%1 must take two values, one for each shape.</source>
        <translation>%1 precisa receber dois valores, um para cada forma.</translation>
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
        <translation>%2 está acima e à esquerda de %1</translation>
    </message>
    <message>
        <source>%2 is diagonally above %1, to the right</source>
        <translation>%2 está acima e à direita de %1</translation>
    </message>
    <message>
        <source>%2 is diagonally below %1, to the left</source>
        <translation>%2 está abaixo e à esquerda de %1</translation>
    </message>
    <message>
        <source>%2 is diagonally below %1, to the right</source>
        <translation>%2 está abaixo e à direita de %1</translation>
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
    <message>
        <source>The lab cannot tell</source>
        <translation>O laboratório não sabe dizer</translation>
    </message>
    <message>
        <source>The code is too slow to be tried in enough scenes.</source>
        <translation>O código é lento demais: o laboratório não conseguiu testar cenas suficientes.</translation>
    </message>
    <message>
        <source>It holds when they are apart, and not when they collide.</source>
        <translation>A condição é verdadeira quando as formas estão separadas, e não quando colidem.</translation>
    </message>
    <message>
        <source>Speeds are taken to be 0.</source>
        <translation>Supondo que as velocidades sejam 0.</translation>
    </message>
    <message>
        <source>Did you mean this?</source>
        <translation>Era isso que você queria?</translation>
    </message>
    <message>
        <source>The position of “%1” is taken to be its top-left corner.</source>
        <translation>Supondo que a posição de “%1” seja o canto superior esquerdo.</translation>
    </message>
    <message>
        <source>The position of “%1” is taken to be its centre.</source>
        <translation>Supondo que a posição de “%1” seja o centro.</translation>
    </message>
    <message>
        <source>%1 is taken to be a radius.</source>
        <translation>Supondo que %1 seja um raio.</translation>
    </message>
    <message>
        <source>%1 is taken to be a diameter.</source>
        <translation>Supondo que %1 seja um diâmetro.</translation>
    </message>
    <message>
        <source>“%1” is taken to be a point.</source>
        <translation>Supondo que “%1” seja um ponto.</translation>
    </message>
    <message>
        <source>This condition matches the shapes that your names describe, to within a pixel.</source>
        <translation>Pelos nomes das suas variáveis, esta condição bate com as formas, com no máximo um pixel de diferença.</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Pela esquerda</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>Pela direita</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Por cima</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>Por baixo</translation>
    </message>
    <message>
        <source>The hitbox in this test is not the same as the shapes.</source>
        <translation>A hitbox deste teste não é igual às formas.</translation>
    </message>
    <message>
        <source>%1: a hit up to %2 pixels before they touch.</source>
        <translation>%1, seu código dá colisão até %2 pixels antes de encostar.</translation>
    </message>
    <message>
        <source>%1: no hit until %2 pixels after they touch.</source>
        <translation>%1, seu código só dá colisão %2 pixels depois de encostar.</translation>
    </message>
    <message>
        <source>%1: a hit at any distance.</source>
        <translation>%1, seu código dá colisão a qualquer distância.</translation>
    </message>
    <message>
        <source>The picture shows where.</source>
        <translation>O desenho mostra onde.</translation>
    </message>
    <message>
        <source>When “%1” comes closer:</source>
        <translation>Quando “%1” se aproxima:</translation>
    </message>
    <message>
        <source>The lab cannot read this test. That does not mean that it is wrong.</source>
        <translation>O laboratório não conseguiu entender este teste. Isso não quer dizer que ele esteja errado.</translation>
    </message>
    <message>
        <source>The lab found no collision test that it can read in this code. That does not mean that it is wrong.</source>
        <translation>O laboratório não reconheceu nenhum teste de colisão no seu código. Isso não quer dizer que seu código esteja errado.</translation>
    </message>
    <message>
        <source>The ``` marks were copied along with the code. They are no part of it.</source>
        <translation>As marcas ``` vieram junto na cópia. Elas não fazem parte do código.</translation>
    </message>
    <message>
        <source>The line numbers were copied along with the code. They are no part of it.</source>
        <translation>Os números das linhas vieram junto na cópia. Eles não fazem parte do código.</translation>
    </message>
    <message>
        <source>This line has no-break spaces, which come from copying. They look like spaces, but Python does not take them.</source>
        <translation>Ao copiar, vieram espaços especiais para esta linha. Parecem espaços comuns, mas o Python não os aceita.</translation>
    </message>
    <message>
        <source>This line has an invisible character, which comes from copying.</source>
        <translation>Esta linha tem um caractere invisível, que veio na cópia.</translation>
    </message>
    <message>
        <source>This line has a dash (–) in place of a minus sign (-).</source>
        <translation>Esta linha tem um travessão (–) no lugar do sinal de menos (-).</translation>
    </message>
    <message>
        <source>Yes, I meant that</source>
        <translation>Sim, era isso</translation>
    </message>
    <message>
        <source>Repair my code</source>
        <translation>Consertar meu código</translation>
    </message>
    <message>
        <source>Test %1 of %2, line %3</source>
        <translation>Teste %1 de %2, linha %3</translation>
    </message>
    <message>
        <source>The collision tests in this code</source>
        <translation>Os testes de colisão deste código</translation>
    </message>
    <message>
        <source>This hitbox is your choice</source>
        <translation>Esta hitbox é escolha sua</translation>
    </message>
    <message>
        <source>The shapes</source>
        <translation>As formas</translation>
    </message>
    <message>
        <source>Here your code says yes.</source>
        <translation>Aqui o seu código diz sim.</translation>
    </message>
    <message>
        <source>Here your code says no.</source>
        <translation>Aqui o seu código diz não.</translation>
    </message>
    <message>
        <source>The code has changed since this check. Press Check again.</source>
        <translation>O código mudou depois desta verificação. Clique em Verificar de novo.</translation>
    </message>
    <message>
        <source>From every side</source>
        <translation>Por todos os lados</translation>
    </message>
    <message>
        <source>That is about the condition alone: not about when it is tested, or what happens after a hit.</source>
        <translation>Isso vale só para a condição: não diz quando ela é testada nem o que acontece depois da colisão.</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>Roda sem erros</translation>
    </message>
    <message>
        <source>The test is right</source>
        <translation>O teste está certo</translation>
    </message>
    <message>
        <source>Every shape is tested</source>
        <translation>Testa todas as formas</translation>
    </message>
    <message>
        <source>The game reacts</source>
        <translation>O jogo reage</translation>
    </message>
    <message>
        <source>There is no Python or JavaScript in it.</source>
        <translation>Não há Python nem JavaScript aqui.</translation>
    </message>
    <message>
        <source>This notebook is damaged.</source>
        <translation>Este notebook está danificado.</translation>
    </message>
    <message>
        <source>The game has more files of code than the limit of %1.</source>
        <translation>O laboratório só lê até %1 arquivos de código, e este jogo tem mais.</translation>
    </message>
    <message>
        <source>The scripts that %1 names were not handed in.</source>
        <translation>Os scripts citados em %1 não foram entregues.</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>&amp;Open code</source>
        <translation>&amp;Abrir código</translation>
    </message>
    <message>
        <source>S&amp;ave code</source>
        <translation>Sa&amp;lvar código</translation>
    </message>
    <message>
        <source>A file, a page or a zip…</source>
        <translation>Um arquivo, uma página ou um zip…</translation>
    </message>
    <message>
        <source>A folder with a game…</source>
        <translation>Uma pasta com um jogo…</translation>
    </message>
    <message>
        <source>Replace your code?</source>
        <translation>Substituir seu código?</translation>
    </message>
    <message>
        <source>The code that is here now has not been saved in a file.</source>
        <translation>O código que está aqui ainda não foi salvo em um arquivo.</translation>
    </message>
    <message>
        <source>Save it first</source>
        <translation>Salvar antes</translation>
    </message>
    <message>
        <source>Save the code</source>
        <translation>Salvar o código</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>The sizes in the picture are examples.</source>
        <translation>Os tamanhos no desenho são exemplos.</translation>
    </message>
    <message>
        <source>This condition can never hold: two of its comparisons rule each other out. Check which way each one points.</source>
        <translation>Esta condição nunca é verdadeira: duas comparações se contradizem. Confira o sentido de cada uma.</translation>
    </message>
    <message>
        <source>That is with y pointing up, as in your names. The picture has y pointing down, like a screen.</source>
        <translation>Isso vale com o y crescendo para cima, como indicam os nomes das suas variáveis. No desenho, o y cresce para baixo, como na tela.</translation>
    </message>
    <message>
        <source>This is the work of several learners. Check it with --class.</source>
        <translation>Aqui há trabalhos de vários alunos. Verifique com --class.</translation>
    </message>
    <message>
        <source>The lab checked %1. It also found: %2</source>
        <translation>O laboratório verificou %1. Também encontrou: %2</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Outros programas</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observações</translation>
    </message>
    <message>
        <source>The zip does not say how it writes accents, so the names in it may be misread. Unpack it, and open the folder.</source>
        <translation>O laboratório pode ter lido errado os acentos nos nomes deste zip. Descompacte e abra a pasta.</translation>
    </message>
    <message>
        <source>The lab could not open %1.</source>
        <translation>O laboratório não conseguiu abrir %1.</translation>
    </message>
    <message>
        <source>There is no assignment called “%1” in it.</source>
        <translation>Não há nenhuma tarefa chamada “%1”.</translation>
    </message>
    <message>
        <source>Nothing was handed in for “%1”.</source>
        <translation>Nada foi entregue para “%1”.</translation>
    </message>
    <message>
        <source>The page %1 has no code of its own.</source>
        <translation>A página %1 em si não tem código.</translation>
    </message>
    <message>
        <source>The lab cannot open %1. Unpack it first, or ask for a zip.</source>
        <translation>O laboratório não abre %1. Descompacte antes, ou peça um zip.</translation>
    </message>
    <message>
        <source>There is no code in it, only a link: %1</source>
        <translation>Não há código, só um link: %1</translation>
    </message>
    <message>
        <source>Download what the class handed in, from Google Classroom, Teams, Moodle or Canvas.</source>
        <translation>Baixe o que a turma entregou, do Google Classroom, Teams, Moodle ou Canvas.</translation>
    </message>
    <message>
        <source>%1 is not saved as UTF-8, so the lab cannot read some of its letters. It checks the code, but will not write over that file.</source>
        <translation>%1 não está salvo como UTF-8, então o laboratório não lê algumas letras. Ele verifica o código, mas não grava por cima desse arquivo.</translation>
    </message>
    <message>
        <source>Save the game in a new folder</source>
        <translation>Salvar o jogo em uma pasta nova</translation>
    </message>
    <message>
        <source>This would replace nearly all the code in the file.</source>
        <translation>Isso substituiria quase todo o código do arquivo.</translation>
    </message>
    <message>
        <source>Not all of its pictures and other files came along. Copy those there yourself.</source>
        <translation>Nem todas as imagens e outros arquivos vieram junto. Copie para lá o que faltou.</translation>
    </message>
    <message>
        <source>The code was not saved. It is still open, so you can save it somewhere else.</source>
        <translation>O código não foi salvo. Ele continua aberto, então você pode salvá-lo em outro lugar.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and here too.</source>
        <translation>%1 foi alterado em outro programa, e aqui também.</translation>
    </message>
    <message>
        <source>Which version do you want to go on with?</source>
        <translation>Com qual versão você quer continuar?</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Carregar o arquivo</translation>
    </message>
    <message>
        <source>Keep my changes</source>
        <translation>Manter minhas alterações</translation>
    </message>
    <message>
        <source>%1 was changed by another program. This is the new version.</source>
        <translation>%1 foi alterado em outro programa. Esta é a versão nova.</translation>
    </message>
    <message>
        <source>● not saved</source>
        <translation>● não salvo</translation>
    </message>
    <message>
        <source>Save code as…</source>
        <translation>Salvar código como…</translation>
    </message>
    <message>
        <source>An empty page</source>
        <translation>Uma página em branco</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Código novo</translation>
    </message>
    <message>
        <source>There are several programs in %1. Which one do you mean?</source>
        <translation>Há vários programas em %1. Qual deles você quer?</translation>
    </message>
    <message>
        <source>Choose a program</source>
        <translation>Escolha um programa</translation>
    </message>
    <message>
        <source>Check all, as a class</source>
        <translation>Verificar todos, como turma</translation>
    </message>
    <message>
        <source>This copy of Hitbox Lab cannot run code, because its program hitbox-engine is missing. Install the lab again, with all of its files.</source>
        <translation>Esta cópia do Hitbox Lab não consegue executar código, porque falta o programa hitbox-engine. Instale o laboratório de novo, com todos os arquivos.</translation>
    </message>
    <message>
        <source>The game has no line %1 in %2.</source>
        <translation>O jogo não tem a linha %1 em %2.</translation>
    </message>
    <message>
        <source>No game at hand? Find the fault in one of these</source>
        <translation>Não tem um jogo aí? Ache o erro em um destes</translation>
    </message>
    <message>
        <source>Open or drop your game, and play it here. Pause it, drag its things, and watch your own collision test answer. You can also paste just one function, and press Check.</source>
        <translation>Abra ou arraste o seu jogo para cá e jogue aqui mesmo. Pause, arraste os objetos e veja o que o seu teste de colisão responde. Você também pode colar só uma função e clicar em Verificar.</translation>
    </message>
    <message>
        <source>here the answer changes</source>
        <translation>aqui a resposta muda</translation>
    </message>
    <message>
        <source>This piece of code does not say how large the shapes are. Open the whole game, and the lab can compare the test with what is drawn.</source>
        <translation>Este trecho de código não diz o tamanho das formas. Abra o jogo inteiro para o laboratório comparar o teste com o que aparece na tela.</translation>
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
    <name>Classroom</name>
    <message>
        <source>Mark</source>
        <translation>Corrigir</translation>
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
        <source>Touching counts as a collision.</source>
        <translation>Encostar já é colisão.</translation>
    </message>
    <message>
        <source>Touching does not count as a collision.</source>
        <translation>Encostar não é colisão.</translation>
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
    <message>
        <source>px and py are the point. For the mouse, pass mouseX, mouseY (p5.js)</source>
        <translation>px e py são o ponto. Para o mouse, passe mouseX, mouseY (p5.js)</translation>
    </message>
    <message>
        <source>or pyxel.mouse_x, pyxel.mouse_y (Pyxel).</source>
        <translation>ou pyxel.mouse_x, pyxel.mouse_y (Pyxel).</translation>
    </message>
    <message>
        <source>for each</source>
        <translation>para cada</translation>
    </message>
    <message>
        <source>in</source>
        <translation>em</translation>
    </message>
    <message>
        <source>Give corners in order, as [[x, y], [x, y], …]. The shape must have no dent.</source>
        <translation>Liste os cantos em ordem: [[x, y], [x, y], …]. A forma não pode ter partes para dentro.</translation>
    </message>
    <message>
        <source>A segment runs from its start to its end, which must differ.</source>
        <translation>O início e o fim de um segmento precisam ser pontos diferentes.</translation>
    </message>
    <message>
        <source>Both sides are squared and multiplied out, so that nothing is rounded.</source>
        <translation>Os dois lados estão ao quadrado e sem divisão, para que nada seja arredondado.</translation>
    </message>
    <message>
        <source>A segment has two corners, and a point has one.</source>
        <translation>Um segmento tem dois cantos, e um ponto tem um.</translation>
    </message>
    <message>
        <source>“%1” is the width (along x), and “%2” is the height (along y).</source>
        <translation>“%1” é a largura (em x), e “%2” é a altura (em y).</translation>
    </message>
</context>
<context>
    <name>CodeBar</name>
    <message>
        <source>The function is copied. Paste it into your program.</source>
        <translation>Função copiada. Agora é só colar no seu programa.</translation>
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
        <translation>Abre o laboratório, com a cena, a lição ou o resultado de ARQUIVO, se houver. Estes comandos funcionam sem janela:</translation>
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
        <translation>O arquivo PDF com o gabarito e as contas.</translation>
    </message>
    <message>
        <source>How many new questions. By default 10, or none after scenes.</source>
        <translation>Quantas questões novas gerar. O padrão é 10, ou nenhuma se você informar cenas.</translation>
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
    <message>
        <source>A class code already says what --count, --seed, --pair and --touching do.</source>
        <translation>O código da turma já define --count, --seed, --pair e --touching.</translation>
    </message>
    <message>
        <source>Each PATH is one learner&apos;s whole game, which is also played.</source>
        <translation>Cada CAMINHO é o jogo inteiro de um aluno, que também é jogado.</translation>
    </message>
    <message>
        <source>Each PATH is a folder or a zip with the games of a whole class.</source>
        <translation>Cada CAMINHO é uma pasta ou um zip com os jogos de uma turma inteira.</translation>
    </message>
    <message>
        <source>Also look for a small change that makes the code right.</source>
        <translation>Também procura uma pequena mudança que deixe o código certo.</translation>
    </message>
    <message>
        <source>The lab took the assignment “%1”. With --folder you can choose from: %2</source>
        <translation>O laboratório usou a tarefa “%1”. Com --folder você escolhe entre: %2</translation>
    </message>
    <message>
        <source>With --class: the assignment to check, where learners have a folder for each.</source>
        <translation>Com --class: a tarefa a verificar, quando os alunos têm uma pasta para cada uma.</translation>
    </message>
    <message>
        <source>The rule for the class: counts, does-not-count or either. By default either.</source>
        <translation>A regra da turma: counts, does-not-count ou either. O padrão é either.</translation>
    </message>
    <message>
        <source>--test needs a file and a line, as in game.py:31.</source>
        <translation>--test precisa de um arquivo e de uma linha, como em jogo.py:31.</translation>
    </message>
    <message>
        <source>FILE:LINE</source>
        <translation>ARQUIVO:LINHA</translation>
    </message>
    <message>
        <source>The test on this line of a game is meant to find collisions.</source>
        <translation>O teste nesta linha do jogo serve para detectar colisões.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>PASTA</translation>
    </message>
    <message>
        <source>Also write a picture of each game, with what was found.</source>
        <translation>Grava também uma imagem de cada jogo, com o que foi encontrado.</translation>
    </message>
    <message>
        <source>Mark by the criteria of dodge, of rectangles, or of an assignment&apos;s file.</source>
        <translation>Corrige pelos critérios de dodge, de rectangles ou do arquivo de uma tarefa.</translation>
    </message>
    <message>
        <source>Also write a sheet to hand back to each learner, as a PDF.</source>
        <translation>Grava também uma devolutiva para cada aluno, em PDF.</translation>
    </message>
    <message>
        <source>--assignment must be dodge, rectangles or the file of an assignment. %1</source>
        <translation>--assignment deve ser dodge, rectangles ou o arquivo de uma tarefa. %1</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .js or .py.</source>
        <translation>O arquivo a gravar: .png, .svg, .pdf, .js ou .py.</translation>
    </message>
    <message>
        <source>For a program: p5, pyxel or pygame. Without it, .py is for Pyxel.</source>
        <translation>Para um programa: p5, pyxel ou pygame. Sem esta opção, .py é para Pyxel.</translation>
    </message>
    <message>
        <source>With --library, give --to a .js file for p5, and a .py file for pyxel or pygame.</source>
        <translation>Com --library, use em --to um arquivo .js para p5 e um arquivo .py para pyxel ou pygame.</translation>
    </message>
</context>
<context>
    <name>Corners</name>
    <message>
        <source>A shape with a picture cannot be turned.</source>
        <translation>Não dá para girar uma forma com imagem.</translation>
    </message>
    <message>
        <source>A polygon needs at least three corners that are not on one line.</source>
        <translation>Um polígono precisa de pelo menos três cantos que não estejam na mesma reta.</translation>
    </message>
    <message>
        <source>The polygon has a dent at corner %1. Split it into polygons without a dent.</source>
        <translation>O canto %1 do polígono aponta para dentro. Divida-o em polígonos sem partes para dentro.</translation>
    </message>
    <message>
        <source>The edges of the polygon cross after corner %1. Give the corners in order, going round, or split it.</source>
        <translation>As bordas do polígono se cruzam depois do canto %1. Liste os cantos na ordem do contorno, ou divida-o.</translation>
    </message>
    <message>
        <source>A polygon has at most %1 corners.</source>
        <translation>Um polígono tem no máximo %1 cantos.</translation>
    </message>
    <message>
        <source>The two ends of a segment must differ. For one place, use a point.</source>
        <translation>As duas pontas de um segmento precisam ser diferentes. Para marcar um lugar só, use um ponto.</translation>
    </message>
    <message>
        <source>Only a rectangle or a polygon can be turned.</source>
        <translation>Só dá para girar um retângulo ou um polígono.</translation>
    </message>
    <message>
        <source>It is too thin for that angle: its corners are rounded to whole numbers.</source>
        <translation>A forma é fina demais para esse ângulo: os cantos são arredondados para inteiros.</translation>
    </message>
    <message>
        <source>At that angle a corner would lie beyond %1.</source>
        <translation>Nesse ângulo, um canto ficaria além de %1.</translation>
    </message>
    <message>
        <source>There is no room for a corner on that edge. Make the polygon larger.</source>
        <translation>Não há espaço para um canto nessa borda. Aumente o polígono.</translation>
    </message>
    <message>
        <source>%1: corners %2.</source>
        <translation>%1: cantos %2.</translation>
    </message>
    <message>
        <source>The shapes themselves</source>
        <translation>As formas de verdade</translation>
    </message>
    <message>
        <source>The upright box sees a hit that is not there.</source>
        <translation>A caixa sem rotação dá uma colisão que não existe.</translation>
    </message>
    <message>
        <source>The upright box</source>
        <translation>A caixa sem rotação</translation>
    </message>
    <message>
        <source>Corn&amp;ers</source>
        <translation>Canto&amp;s</translation>
    </message>
    <message>
        <source>&amp;Next corner</source>
        <translation>&amp;Próximo canto</translation>
    </message>
    <message>
        <source>&amp;Add a corner</source>
        <translation>&amp;Adicionar um canto</translation>
    </message>
    <message>
        <source>&amp;Remove the corner</source>
        <translation>&amp;Remover o canto</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ângulo</translation>
    </message>
    <message>
        <source>corner %1</source>
        <translation>canto %1</translation>
    </message>
    <message>
        <source>end %1</source>
        <translation>ponta %1</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>touching counts</source>
        <translation>encostar já é colisão</translation>
    </message>
    <message>
        <source>touching does not count</source>
        <translation>encostar não é colisão</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Tanto faz</translation>
    </message>
    <message>
        <source>NOT apart</source>
        <translation>NÃO separados</translation>
    </message>
    <message>
        <source>The four questions</source>
        <translation>As quatro perguntas</translation>
    </message>
    <message>
        <source>&amp;My course…</source>
        <translation>&amp;Meu curso…</translation>
    </message>
    <message>
        <source>What do you make your games with?</source>
        <translation>Com o que você faz os seus jogos?</translation>
    </message>
    <message>
        <source>I don&apos;t know yet</source>
        <translation>Ainda não sei</translation>
    </message>
    <message>
        <source>My course</source>
        <translation>Meu curso</translation>
    </message>
    <message>
        <source>As in my language</source>
        <translation>Como no meu idioma</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>Encostar</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Varia</translation>
    </message>
    <message>
        <source>Always counts</source>
        <translation>É sempre colisão</translation>
    </message>
    <message>
        <source>Never counts</source>
        <translation>Nunca é colisão</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tamanhos</translation>
    </message>
    <message>
        <source>The lab writes its code the way your course does. A class code from your teacher sets all this for you.</source>
        <translation>O laboratório escreve o código do jeito do seu curso. Um código de turma do professor ajusta tudo isto para você.</translation>
    </message>
</context>
<context>
    <name>Criteria</name>
    <message>
        <source>The game does not stop</source>
        <translation>O jogo não para</translation>
    </message>
    <message>
        <source>The game goes on after a hit</source>
        <translation>O jogo continua depois de uma colisão</translation>
    </message>
    <message>
        <source>The lab put %1 on %2, and everything kept moving.</source>
        <translation>Coloquei %1 sobre %2, e tudo continuou se movendo.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Inicia</translation>
    </message>
    <message>
        <source>The game starts without an error.</source>
        <translation>O jogo inicia sem erro.</translation>
    </message>
    <message>
        <source>Mend this line first, and run the game again.</source>
        <translation>Corrija primeiro esta linha e execute o jogo de novo.</translation>
    </message>
    <message>
        <source>Player in the middle</source>
        <translation>Jogador no centro</translation>
    </message>
    <message>
        <source>The player begins in the middle.</source>
        <translation>O jogador começa no centro.</translation>
    </message>
    <message>
        <source>Start the player at half the width and half the height of the screen.</source>
        <translation>Faça o jogador começar na metade da largura e na metade da altura da tela.</translation>
    </message>
    <message>
        <source>Two things move</source>
        <translation>Dois objetos se movem</translation>
    </message>
    <message>
        <source>At least two things move.</source>
        <translation>Pelo menos dois objetos se movem.</translation>
    </message>
    <message>
        <source>Give each a speed, and add that to its x and y in every frame.</source>
        <translation>Dê uma velocidade a cada um e some-a ao x e ao y dele em cada quadro.</translation>
    </message>
    <message>
        <source>Hits when they touch</source>
        <translation>Colide na hora certa</translation>
    </message>
    <message>
        <source>A hit comes when they touch, and only then.</source>
        <translation>Só há colisão quando os objetos se tocam.</translation>
    </message>
    <message>
        <source>Open your game in Check code, pause it, and drag the two together while you watch your test.</source>
        <translation>Abra o seu jogo em Verificar código, pause e arraste um até o outro, de olho no seu teste.</translation>
    </message>
    <message>
        <source>Every one counts</source>
        <translation>Testa todos</translation>
    </message>
    <message>
        <source>Every ball or block is tested.</source>
        <translation>Cada bola ou bloco é testado.</translation>
    </message>
    <message>
        <source>Make the test inside the loop, so that each one gets its turn.</source>
        <translation>Ponha o teste dentro do laço, para testar todos eles.</translation>
    </message>
    <message>
        <source>Game reacts</source>
        <translation>Jogo reage</translation>
    </message>
    <message>
        <source>Something happens on a hit.</source>
        <translation>Algo acontece na colisão.</translation>
    </message>
    <message>
        <source>Use the answer of your test in an if.</source>
        <translation>Use a resposta do seu teste em um if.</translation>
    </message>
    <message>
        <source>Game stops</source>
        <translation>Para ao colidir</translation>
    </message>
    <message>
        <source>The game stops on a hit.</source>
        <translation>O jogo para na colisão.</translation>
    </message>
    <message>
        <source>On a hit, stop the game: with noLoop() in p5.js, or with a variable that your update looks at first.</source>
        <translation>Na colisão, pare o jogo: com noLoop() no p5.js ou com uma variável que o seu update consulta primeiro.</translation>
    </message>
    <message>
        <source>The player starts elsewhere</source>
        <translation>O jogador começa em outro lugar</translation>
    </message>
    <message>
        <source>The player does not start in the middle</source>
        <translation>O jogador não começa no centro</translation>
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
    <message>
        <source>Gravity on the first shape</source>
        <translation>Gravidade na primeira forma</translation>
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
    <message>
        <source>Type a number</source>
        <translation>Digitar um número</translation>
    </message>
    <message>
        <source>Pick one of some choices</source>
        <translation>Escolher uma alternativa</translation>
    </message>
    <message>
        <source>Write a line of code</source>
        <translation>Escrever uma linha de código</translation>
    </message>
    <message>
        <source>Moving scene: steer for a while</source>
        <translation>Cena em movimento: controlar por um tempo</translation>
    </message>
    <message>
        <source>Moving scene: play until a hit</source>
        <translation>Cena em movimento: jogar até colidir</translation>
    </message>
    <message>
        <source>Moving scene: last three seconds without a hit</source>
        <translation>Cena em movimento: três segundos sem colidir</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Uma em cada linha</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Alternativas</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
    <message>
        <source>A right line</source>
        <translation>Uma linha certa</translation>
    </message>
    <message>
        <source>The number of the right choice, from 1</source>
        <translation>O número da alternativa certa, a partir de 1</translation>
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
        <translation>Encostar já é colisão. Colidem?</translation>
    </message>
    <message>
        <source>It does not count. Collision?</source>
        <translation>Encostar não é colisão. Colidem?</translation>
    </message>
    <message>
        <source>These engines always count touching. Do they see a collision?</source>
        <translation>Nestes motores, encostar é sempre colisão. Eles detectam uma colisão aqui?</translation>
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
    <message>
        <source>mouse</source>
        <translation>mouse</translation>
    </message>
    <message>
        <source>Against the rim</source>
        <translation>Bem na borda</translation>
    </message>
    <message>
        <source>A miss beside the rim</source>
        <translation>Quase na borda</translation>
    </message>
    <message>
        <source>On the button</source>
        <translation>Dentro do botão</translation>
    </message>
    <message>
        <source>Against the button&apos;s edge</source>
        <translation>Na borda do botão</translation>
    </message>
    <message>
        <source>The box hits, the shape misses</source>
        <translation>A caixa colide, a forma não</translation>
    </message>
    <message>
        <source>Two polygons</source>
        <translation>Dois polígonos</translation>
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
    <message>
        <source>This game has one fault. Steer with the arrow keys.</source>
        <translation>Este jogo tem um erro. Use as setas para se mover.</translation>
    </message>
    <message>
        <source>Rocks that hit too soon</source>
        <translation>Rochas que batem antes da hora</translation>
    </message>
    <message>
        <source>Harmless ghosts</source>
        <translation>Fantasmas inofensivos</translation>
    </message>
    <message>
        <source>A rocket with a hole in it</source>
        <translation>Um foguete furado</translation>
    </message>
    <message>
        <source>An apple that is never caught</source>
        <translation>A maçã que ninguém pega</translation>
    </message>
    <message>
        <source>Vanishing coins</source>
        <translation>Moedas que somem</translation>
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
        <translation>Imagem copiada. Agora é só colar no seu documento.</translation>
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
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Salvar em arquivo…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy this over sketch.js in the p5.js editor, and press its play button.</source>
        <translation>No editor do p5.js, cole isto no lugar do que está em sketch.js e aperte o botão de executar.</translation>
    </message>
    <message>
        <source>pygame program</source>
        <translation>Programa pygame</translation>
    </message>
    <message>
        <source>Install %1 with “pip install %2”, save this, and start the file with Python.</source>
        <translation>Instale o %1 com “pip install %2”, salve isto e execute o arquivo com o Python.</translation>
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
        <translation>Você usou só um raio? É preciso somar os dois: basta o centro de c2 entrar no círculo tracejado.</translation>
    </message>
    <message>
        <source>Did you square the radii before you added them? That reaches only as far as the dashed circle.</source>
        <translation>Você elevou os raios ao quadrado antes de somar? Assim o teste só vai até o círculo tracejado.</translation>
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
        <translation>Você lembrou de ver se encostar já é colisão? As formas estão apenas encostadas, então é essa regra que decide. Veja a linha destacada.</translation>
    </message>
    <message>
        <source>Did you look at the corners? None is inside the other rectangle, and still they overlap.</source>
        <translation>Você olhou os cantos? Nenhum está dentro do outro retângulo, e mesmo assim eles estão sobrepostos.</translation>
    </message>
    <message>
        <source>Did you give r2 the size of r1? That is the dashed rectangle. Each has its own width and height.</source>
        <translation>Você usou o tamanho de r1 em r2? Isso dá o retângulo tracejado. Cada um tem a sua largura e a sua altura.</translation>
    </message>
    <message>
        <source>Did you swap width and height? That gives the dashed rectangles. The width goes with x.</source>
        <translation>Você trocou largura e altura? Isso dá os retângulos tracejados. A largura é somada ao x.</translation>
    </message>
    <message>
        <source>Did you take x and y for the centre? That gives the dashed rectangles. They are the top-left corner.</source>
        <translation>Você achou que x e y eram o centro? Isso dá os retângulos tracejados. x e y indicam o canto superior esquerdo.</translation>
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
        <translation>Aí não. A forma tracejada mostra uma posição que dá certo.</translation>
    </message>
    <message>
        <source>With %1 the code misses this collision. It must be %2</source>
        <translation>Com %1 o código não detecta esta colisão. O certo é %2</translation>
    </message>
    <message>
        <source>With %1 the code sees a collision here. It must be %2</source>
        <translation>Com %1 o código detecta uma colisão que não existe. O certo é %2</translation>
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
        <translation>Você somou dx e dy? Isso é andar em L, e dá o raio do círculo tracejado. A distância é em linha reta.</translation>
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
    <message>
        <source>This zip is damaged, or has a password.</source>
        <translation>Este zip está danificado ou tem senha.</translation>
    </message>
    <message>
        <source>There is more in it than the limit of %1 MB.</source>
        <translation>O laboratório só abre até %1 MB, e aqui há mais.</translation>
    </message>
    <message>
        <source>The entry %1 leads out of its zip.</source>
        <translation>O caminho %1 aponta para fora do zip.</translation>
    </message>
    <message>
        <source>There are more files in it than the limit of %1.</source>
        <translation>O laboratório só abre até %1 arquivos, e aqui há mais.</translation>
    </message>
    <message>
        <source>It goes deeper than the limit of %1 folders or %2 zips within each other.</source>
        <translation>Há mais de %1 pastas ou %2 zips uns dentro dos outros.</translation>
    </message>
    <message>
        <source>Nothing can be written in this folder. It may be read-only, or the disk may be full.</source>
        <translation>Não é possível gravar nada nesta pasta. Talvez ela seja somente leitura, ou o disco esteja cheio.</translation>
    </message>
    <message>
        <source>This is a link to another file or folder, and the lab does not follow those.</source>
        <translation>Isto é um atalho para outro arquivo ou pasta, e o laboratório não segue atalhos.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8. If it is a text file, open it in an editor and save it as UTF-8.</source>
        <translation>Isto não é texto em UTF-8. Se for um arquivo de texto, abra-o em um editor e salve como UTF-8.</translation>
    </message>
    <message>
        <source>There is something here already. Give the folder a new name.</source>
        <translation>Já existe algo aqui. Dê um nome novo à pasta.</translation>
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
        <translation>O Hitbox Lab fechou sem salvar uma cena. Você quer recuperá-la?</translation>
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
    <message>
        <source>Scenes, lessons, results, code and pictures</source>
        <translation>Cenas, lições, resultados, código e imagens</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir um arquivo</translation>
    </message>
    <message>
        <source>The lab cannot keep a spare copy of your work, so save it yourself. %1</source>
        <translation>O laboratório não consegue guardar uma cópia de segurança do seu trabalho, então não se esqueça de salvar. %1</translation>
    </message>
    <message>
        <source>Hitbox Lab stopped before a lesson was saved. Do you want it back?</source>
        <translation>O Hitbox Lab fechou sem salvar uma lição. Você quer recuperá-la?</translation>
    </message>
    <message>
        <source>Your code, answers or progress cannot be kept for next time. Go back and save them in another place?</source>
        <translation>Não é possível guardar seu código, suas respostas ou seu progresso para a próxima vez. Quer voltar e salvá-los em outro lugar?</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Quit and lose them</source>
        <translation>Sair sem guardar</translation>
    </message>
    <message>
        <source>Another window left work too. Do you want that now? What it replaces is offered next time.</source>
        <translation>Outra janela também deixou um trabalho sem salvar. Quer abri-lo agora? Você poderá recuperar o trabalho atual na próxima vez.</translation>
    </message>
    <message>
        <source>Hitbox Lab stopped before a class was saved. Do you want it back?</source>
        <translation>O Hitbox Lab fechou sem salvar a turma. Quer recuperá-la?</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The program has come to its end.</source>
        <translation>O programa chegou ao fim.</translation>
    </message>
    <message>
        <source>%1 and %2 hit when their pictures overlap, and not when they are apart.</source>
        <translation>%1 e %2 colidem quando as imagens se sobrepõem, e não quando estão separadas.</translation>
    </message>
    <message>
        <source>The lab tried these pairs in many places: %1.</source>
        <translation>O laboratório testou estes pares em muitas posições: %1.</translation>
    </message>
    <message>
        <source>The lab played the game, but saw no test that relates two things on the screen.</source>
        <translation>O laboratório jogou o jogo, mas não viu nenhum teste que compare dois objetos da tela.</translation>
    </message>
    <message>
        <source>The game drew nothing in the lab.</source>
        <translation>O jogo não desenhou nada no laboratório.</translation>
    </message>
    <message>
        <source>It could not try what looks like a test in: %1.</source>
        <translation>Aqui parece haver um teste, mas o laboratório não conseguiu rodá-lo: %1.</translation>
    </message>
    <message>
        <source>It stopped at %1, which the lab does not have yet.</source>
        <translation>O jogo parou em %1, que o laboratório ainda não tem.</translation>
    </message>
    <message>
        <source>It met an error that may come of the lab itself: %1</source>
        <translation>Apareceu um erro que pode ser do próprio laboratório: %1</translation>
    </message>
    <message>
        <source>Missing pictures: %1.</source>
        <translation>Imagens que faltam: %1.</translation>
    </message>
    <message>
        <source>The lab leaves out: %1.</source>
        <translation>O laboratório ignora: %1.</translation>
    </message>
    <message>
        <source>shape at %1</source>
        <translation>forma em %1</translation>
    </message>
    <message>
        <source>the mouse</source>
        <translation>mouse</translation>
    </message>
    <message>
        <source>hitbox of %1</source>
        <translation>hitbox de %1</translation>
    </message>
    <message>
        <source>Show this line in the game</source>
        <translation>Mostrar esta linha no jogo</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>Na tela</translation>
    </message>
    <message>
        <source>THEY OVERLAP</source>
        <translation>SOBREPOSTOS</translation>
    </message>
    <message>
        <source>THEY ARE APART</source>
        <translation>SEPARADOS</translation>
    </message>
    <message>
        <source>Your game says</source>
        <translation>Seu jogo diz</translation>
    </message>
    <message>
        <source>HIT</source>
        <translation>COLIDIU</translation>
    </message>
    <message>
        <source>NO HIT</source>
        <translation>NÃO COLIDIU</translation>
    </message>
    <message>
        <source>NOTHING</source>
        <translation>NADA</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>não executada</translation>
    </message>
    <message>
        <source>What a hit does</source>
        <translation>O que acontece na colisão</translation>
    </message>
    <message>
        <source>%1 goes</source>
        <translation>%1 some</translation>
    </message>
    <message>
        <source>the game stops</source>
        <translation>o jogo para</translation>
    </message>
    <message>
        <source>a sound plays</source>
        <translation>toca um som</translation>
    </message>
    <message>
        <source>something is printed</source>
        <translation>o jogo imprime algo</translation>
    </message>
    <message>
        <source>an error</source>
        <translation>um erro</translation>
    </message>
    <message>
        <source>the picture changes</source>
        <translation>a imagem muda</translation>
    </message>
    <message>
        <source>It skips line %1.</source>
        <translation>Seu jogo pula a linha %1.</translation>
    </message>
    <message>
        <source>In this frame, nothing changes.</source>
        <translation>Neste quadro, nada muda.</translation>
    </message>
    <message>
        <source>It is not reached, because this condition says %1 (%2):</source>
        <translation>O jogo não chega até aí, porque esta condição diz %1 (%2):</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>linha %1</translation>
    </message>
    <message>
        <source>In this frame the lab sees no test of two things on %1.</source>
        <translation>Neste quadro, o laboratório não vê ali um teste entre dois objetos (%1).</translation>
    </message>
    <message>
        <source>In this frame the lab sees no test that relates %1 and %2.</source>
        <translation>Neste quadro, o laboratório não vê nenhum teste que compare %1 e %2.</translation>
    </message>
    <message>
        <source>The faint copies of %1 stand where the answer changes.</source>
        <translation>As cópias claras de %1 mostram onde a resposta muda.</translation>
    </message>
    <message>
        <source>✓ works</source>
        <translation>✓ funciona</translation>
    </message>
    <message>
        <source>≈ differs</source>
        <translation>≈ diferente</translation>
    </message>
    <message>
        <source>? cannot tell</source>
        <translation>? não dá para saber</translation>
    </message>
    <message>
        <source>? a question</source>
        <translation>? uma pergunta</translation>
    </message>
    <message>
        <source>✕ a fault</source>
        <translation>✕ um erro</translation>
    </message>
    <message>
        <source>Yes, they should collide</source>
        <translation>Sim, devem colidir</translation>
    </message>
    <message>
        <source>I meant it this way</source>
        <translation>É de propósito</translation>
    </message>
    <message>
        <source>See the cure</source>
        <translation>Ver a solução</translation>
    </message>
    <message>
        <source>What the lab tried</source>
        <translation>O que o laboratório testou</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>not seen yet: play up to it</source>
        <translation>ainda não apareceu: jogue até lá</translation>
    </message>
    <message>
        <source>The lab is trying your game…</source>
        <translation>O laboratório está testando o seu jogo…</translation>
    </message>
    <message>
        <source>Meanwhile you can play it, pause it, and drag its things.</source>
        <translation>Enquanto isso, você pode jogar, pausar e arrastar os objetos.</translation>
    </message>
    <message>
        <source>Should they collide when they touch?</source>
        <translation>Eles devem colidir quando se encostam?</translation>
    </message>
    <message>
        <source>This test works</source>
        <translation>Este teste funciona</translation>
    </message>
    <message>
        <source>First thing</source>
        <translation>Primeiro objeto</translation>
    </message>
    <message>
        <source>Second thing</source>
        <translation>Segundo objeto</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Um momento…</translation>
    </message>
    <message>
        <source>Play on with your own keys and mouse, and pause when things move.</source>
        <translation>Jogue com o teclado e o mouse, e pause quando algo se mexer.</translation>
    </message>
    <message>
        <source>Your game has stopped itself. Drag a thing, and watch your test.</source>
        <translation>Seu jogo parou sozinho. Arraste um objeto e acompanhe o seu teste.</translation>
    </message>
    <message>
        <source>Paused. Drag a thing, and watch your test.</source>
        <translation>Pausado. Arraste um objeto e acompanhe o seu teste.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Seu jogo</translation>
    </message>
    <message>
        <source>While it is paused, Tab goes through its things, and the arrow keys move one.</source>
        <translation>Com o jogo pausado, Tab passa pelos objetos e as setas movem um deles.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>The assignment is not finished</source>
        <translation>A tarefa ainda não está pronta</translation>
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
    <message>
        <source>bullet %1</source>
        <translation>tiro %1</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>chão %1</translation>
    </message>
    <message>
        <source>wall %1</source>
        <translation>parede %1</translation>
    </message>
    <message>
        <source>coin %1</source>
        <translation>moeda %1</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>paddle %1</source>
        <translation>raquete %1</translation>
    </message>
    <message>
        <source>enemy %1</source>
        <translation>inimigo %1</translation>
    </message>
    <message>
        <source>rock %1</source>
        <translation>rocha %1</translation>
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
        <source>Alt + arrow keys</source>
        <translation>Alt + setas</translation>
    </message>
    <message>
        <source>Move the view; so does dragging the grid</source>
        <translation>Mover a visualização (ou arraste a grade)</translation>
    </message>
    <message>
        <source>Mouse wheel</source>
        <translation>Roda do mouse</translation>
    </message>
    <message>
        <source>Zoom; so does pinching with two fingers</source>
        <translation>Aproximar e afastar (ou faça pinça com dois dedos)</translation>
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
    <message>
        <source>Free software under the MIT licence, made with Qt, Noto Sans and JetBrains Mono. The Portuguese and Dutch texts are model-written.</source>
        <translation>Software livre sob a licença MIT, feito com Qt, Noto Sans e JetBrains Mono. Os textos em português e holandês foram escritos por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>Resize the shape, or move its corner</source>
        <translation>Redimensionar a forma ou mover um canto</translation>
    </message>
    <message>
        <source>The next corner of a polygon; add one; remove one</source>
        <translation>Próximo canto de um polígono; adicionar um; remover um</translation>
    </message>
    <message>
        <source>Go to Explore, Play, Learn, Check code or Class</source>
        <translation>Ir para Explorar, Jogar, Aprender, Verificar código ou Turma</translation>
    </message>
    <message>
        <source>While marking: give the mark, and go to the next learner</source>
        <translation>Na correção: dar a nota e ir para o próximo aluno</translation>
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
        <translation>Aqui ou logo antes, faltam aspas, uma vírgula ou fechar uma chave ou um colchete.</translation>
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
    <name>Laser</name>
    <message>
        <source>laser</source>
        <translation>laser</translation>
    </message>
    <message>
        <source>A laser</source>
        <translation>Um laser</translation>
    </message>
    <message>
        <source>It stops at the first thing that it meets</source>
        <translation>Ele para na primeira coisa que atinge</translation>
    </message>
    <message>
        <source>The laser is tested against every shape. Of those that it meets, the nearest stops it.</source>
        <translation>O laser é testado com todas as formas e para na mais próxima que ele atinge.</translation>
    </message>
    <message>
        <source>stops at %1</source>
        <translation>o laser para em %1</translation>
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
        <source>Clear the previous learner&apos;s work?</source>
        <translation>Apagar o trabalho do aluno anterior?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>The answers to the class code have not been saved yet.</source>
        <translation>As respostas do código da turma ainda não foram salvas.</translation>
    </message>
    <message>
        <source>Lesson progress, answers, name, code, scenes and marks go from the lab. Files that were saved stay where they are.</source>
        <translation>O progresso, as respostas, o nome, o código, as cenas e as notas saem do laboratório. Os arquivos salvos ficam onde estão.</translation>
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
        <translation>“%1” não pode ser usado com o resto deste objetivo.</translation>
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
        <translation>Falta uma cena com pelo menos duas formas.</translation>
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
        <translation>O objetivo já está cumprido antes de o aluno fazer qualquer coisa.</translation>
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
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>Pu&amp;lar</translation>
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
    <message>
        <source>This line belongs under a shape.</source>
        <translation>Esta linha deve ficar abaixo de uma forma.</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 lines “%2:”.</source>
        <translation>Uma lição pode ter no máximo %1 linhas “%2:”.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisão</translation>
    </message>
    <message>
        <source>No collision</source>
        <translation>Sem colisão</translation>
    </message>
    <message>
        <source>You expect a collision. Now find out.</source>
        <translation>Você acha que há colisão. Agora confira.</translation>
    </message>
    <message>
        <source>You expect no collision. Now find out.</source>
        <translation>Você acha que não há colisão. Agora confira.</translation>
    </message>
    <message>
        <source>What you have learned</source>
        <translation>O que você aprendeu</translation>
    </message>
    <message>
        <source>Just as you expected.</source>
        <translation>Seu palpite estava certo.</translation>
    </message>
    <message>
        <source>That is not what you expected.</source>
        <translation>Não foi o que você esperava.</translation>
    </message>
    <message>
        <source>This goal needs a shape with a picture.</source>
        <translation>Este objetivo precisa de uma forma com imagem.</translation>
    </message>
    <message>
        <source>A picture belongs under a circle or a rectangle.</source>
        <translation>Uma imagem deve vir abaixo de um círculo ou de um retângulo.</translation>
    </message>
    <message>
        <source>Corner %1: %2</source>
        <translation>Canto %1: %2</translation>
    </message>
    <message>
        <source>This goal needs the number that is right.</source>
        <translation>Este objetivo precisa do número certo.</translation>
    </message>
    <message>
        <source>This goal needs 2 to %1 choices of at most %2 characters, and the number of the right one.</source>
        <translation>Este objetivo precisa de 2 a %1 alternativas de até %2 caracteres e do número da certa.</translation>
    </message>
    <message>
        <source>Write a line such as “dx = x2 - x1”, or one that starts with “return”.</source>
        <translation>Escreva uma linha como “dx = x2 - x1” ou uma que comece com “return”.</translation>
    </message>
    <message>
        <source>This goal needs just two shapes: circles first, then rectangles, and a point last.</source>
        <translation>Este objetivo precisa de exatamente duas formas: primeiro círculos, depois retângulos e por último um ponto.</translation>
    </message>
    <message>
        <source>This goal needs two shapes with corners that are apart, and a third shape as the lamp.</source>
        <translation>Este objetivo precisa de duas formas com cantos, separadas, e de uma terceira que sirva de lâmpada.</translation>
    </message>
    <message>
        <source>This goal needs a first shape that can be steered, and that starts free of the others.</source>
        <translation>Este objetivo precisa de uma primeira forma que possa ser controlada e que comece separada das outras.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Escolha entre: %1.</translation>
    </message>
    <message>
        <source>Only a segment can be a laser.</source>
        <translation>Só um segmento pode ser um laser.</translation>
    </message>
    <message>
        <source>The line cannot use “%1”. It can use: %2.</source>
        <translation>A linha não pode usar “%1”. Ela pode usar: %2.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>O nome “%1” já está em uso.</translation>
    </message>
    <message>
        <source>New here? Start lesson 1</source>
        <translation>Primeira vez? Comece a lição 1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>&amp;All lessons</source>
        <translation>&amp;Todas as lições</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>Lição concluída!</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2</source>
        <translation>Passos feitos: %1 de %2</translation>
    </message>
    <message>
        <source>Go back for the rest whenever you like.</source>
        <translation>Volte para fazer o resto quando quiser.</translation>
    </message>
    <message>
        <source>Your code, to take with you</source>
        <translation>Seu código, para levar</translation>
    </message>
    <message>
        <source>How does a game know that two things collide?</source>
        <translation>Como um jogo sabe que dois objetos colidem?</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Próxima lição: %1</translation>
    </message>
    <message>
        <source>Go on to practice</source>
        <translation>Ir para a prática</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>não iniciada</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>From your teacher.</source>
        <translation>Do seu professor.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>concluída</translation>
    </message>
    <message>
        <source>%1 of %2 lessons done</source>
        <translation>Lições concluídas: %1 de %2</translation>
    </message>
    <message>
        <source>Your teacher&apos;s lesson</source>
        <translation>A lição do seu professor</translation>
    </message>
    <message>
        <source>Open its file, or drop it here.</source>
        <translation>Abra o arquivo ou solte-o aqui.</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>Começar a lição %1</translation>
    </message>
    <message>
        <source>Go on: lesson %1, step %2</source>
        <translation>Continuar: lição %1, passo %2</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, or hold the mouse button.</source>
        <translation>Controle com as setas ou segure o botão do mouse.</translation>
    </message>
    <message>
        <source>That was a hit. Try again, or go a step back.</source>
        <translation>Houve uma colisão. Tente de novo ou volte um passo.</translation>
    </message>
</context>
<context>
    <name>Light</name>
    <message>
        <source>The shadow of %1 on the wall, in pixels</source>
        <translation>A sombra de %1 na parede, em pixels</translation>
    </message>
    <message>
        <source>Does light get through between the shadows?</source>
        <translation>Passa luz entre as sombras?</translation>
    </message>
    <message>
        <source>One gap proves that they are apart.</source>
        <translation>Um único espaço prova que estão separados.</translation>
    </message>
    <message>
        <source>That proves nothing yet. Try another side.</source>
        <translation>Isso ainda não prova nada. Tente outro lado.</translation>
    </message>
    <message>
        <source>NO GAP FROM HERE</source>
        <translation>DAQUI NÃO HÁ ESPAÇO</translation>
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
        <translation>O jogo parou no primeiro quadro com colisão, e ela aparece na tela.</translation>
    </message>
    <message>
        <source>The screen stays empty: it is wiped after the shapes are drawn.</source>
        <translation>A tela fica vazia: o jogo limpa a tela depois de desenhar as formas.</translation>
    </message>
    <message>
        <source>The game stopped, but the screen shows no collision. The shapes were drawn before they moved.</source>
        <translation>O jogo parou, mas a tela não mostra colisão. As formas foram desenhadas antes de se moverem.</translation>
    </message>
    <message>
        <source>The game stopped too late. The shapes moved on before it acted on the hit.</source>
        <translation>O jogo parou tarde demais. As formas andaram de novo antes de ele reagir à colisão.</translation>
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
    <message>
        <source>The game has not tested anything yet.</source>
        <translation>O jogo ainda não testou nada.</translation>
    </message>
    <message>
        <source>tested here</source>
        <translation>testado aqui</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>line %1</source>
        <translation>linha %1</translation>
    </message>
    <message>
        <source>Learner %1: %2</source>
        <translation>Aluno %1: %2</translation>
    </message>
    <message>
        <source>The name is missing, or is that of another learner.</source>
        <translation>Falta o nome, ou ele é de outro aluno.</translation>
    </message>
    <message>
        <source>This is not the file of a class.</source>
        <translation>Este não é o arquivo de uma turma.</translation>
    </message>
    <message>
        <source>Another row has the name %1, with work of its own. Give this one another name.</source>
        <translation>Outra linha já se chama %1 e tem o seu próprio trabalho. Dê outro nome a esta.</translation>
    </message>
    <message>
        <source>Questions right</source>
        <translation>Questões certas</translation>
    </message>
    <message>
        <source>Proposed mark</source>
        <translation>Nota sugerida</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
    <message>
        <source>%1 (not judged)</source>
        <translation>%1 (não avaliado)</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Próximo passo: %1</translation>
    </message>
    <message>
        <source>Questions right: %1 of %2</source>
        <translation>Questões certas: %1 de %2</translation>
    </message>
    <message>
        <source>Look again at: %1</source>
        <translation>Questões para rever: %1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Comentário sobre o seu trabalho</translation>
    </message>
    <message>
        <source>Feedback and &amp;marks</source>
        <translation>Devolutivas e &amp;notas</translation>
    </message>
    <message>
        <source>A feedback sheet for each learner…</source>
        <translation>Uma devolutiva para cada aluno…</translation>
    </message>
    <message>
        <source>Marks as CSV…</source>
        <translation>Notas em CSV…</translation>
    </message>
    <message>
        <source>Answers to each question as CSV…</source>
        <translation>Respostas de cada questão em CSV…</translation>
    </message>
    <message>
        <source>The lab is still checking. Try again when every row is filled in.</source>
        <translation>O laboratório ainda está verificando. Tente de novo quando todas as linhas estiverem preenchidas.</translation>
    </message>
    <message>
        <source>Choose a folder for the sheets</source>
        <translation>Escolha uma pasta para as devolutivas</translation>
    </message>
    <message>
        <source>Files with these names that are already in the folder: %1.</source>
        <translation>Arquivos com esses nomes que já estão na pasta: %1.</translation>
    </message>
    <message>
        <source>Writing the sheets…</source>
        <translation>Gravando as devolutivas…</translation>
    </message>
    <message>
        <source>Sheets written to %1: %2.</source>
        <translation>Devolutivas gravadas em %1: %2.</translation>
    </message>
    <message>
        <source>Hitbox Lab class</source>
        <translation>Turma do Hitbox Lab</translation>
    </message>
    <message>
        <source>&amp;New class</source>
        <translation>&amp;Nova turma</translation>
    </message>
    <message>
        <source>&amp;Open a class…</source>
        <translation>&amp;Abrir uma turma…</translation>
    </message>
    <message>
        <source>&amp;Save the class</source>
        <translation>&amp;Salvar a turma</translation>
    </message>
    <message>
        <source>Save the class as…</source>
        <translation>Salvar a turma como…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>Adicionar &amp;pasta…</translation>
    </message>
    <message>
        <source>Add a &amp;zip or files…</source>
        <translation>Adicionar &amp;zip ou arquivos…</translation>
    </message>
    <message>
        <source>This download has several assignments. Which one do you want to mark?</source>
        <translation>Este download tem várias tarefas. Qual você quer corrigir?</translation>
    </message>
    <message>
        <source>Save your work on this class?</source>
        <translation>Salvar o seu trabalho nesta turma?</translation>
    </message>
    <message>
        <source>If you do not, its marks, comments and assignment are lost.</source>
        <translation>Se não salvar, você perde as notas, os comentários e a tarefa.</translation>
    </message>
    <message>
        <source>The class was not saved. Your work is still here, so you can save it somewhere else.</source>
        <translation>A turma não foi salva. O seu trabalho continua aqui, e você pode salvá-lo em outro lugar.</translation>
    </message>
    <message>
        <source>Add &amp;hand-ins</source>
        <translation>Ad&amp;icionar entregas</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>Fechar o jogo</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Preparar</translation>
    </message>
    <message>
        <source>Discuss</source>
        <translation>Discutir</translation>
    </message>
    <message>
        <source>This game is no longer where it was. Add the hand-ins again: your marks stay.</source>
        <translation>Este jogo não está mais onde estava. Adicione as entregas de novo: as suas notas ficam.</translation>
    </message>
    <message>
        <source>Open it as a paused game</source>
        <translation>Abrir como jogo pausado</translation>
    </message>
    <message>
        <source>Add the hand-ins under Mark. The commonest faults and the answers to each question then appear here, with no names, ready for the projector.</source>
        <translation>Adicione as entregas em Corrigir. Os erros mais comuns e as respostas de cada questão aparecem aqui, sem nomes, prontos para o projetor.</translation>
    </message>
    <message>
        <source>Question %1 went wrong</source>
        <translation>Erros na questão %1</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (certa)</translation>
    </message>
    <message>
        <source>A new version came in after you marked this.</source>
        <translation>Chegou uma nova versão depois da sua correção.</translation>
    </message>
    <message>
        <source>&amp;Play this game</source>
        <translation>&amp;Jogar este jogo</translation>
    </message>
    <message>
        <source>Open the function</source>
        <translation>Abrir a função</translation>
    </message>
    <message>
        <source>&amp;Rename, or join two rows…</source>
        <translation>&amp;Renomear ou juntar duas linhas…</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Remover esta linha</translation>
    </message>
    <message>
        <source>Your comment, for their feedback sheet</source>
        <translation>Seu comentário, para a devolutiva</translation>
    </message>
    <message>
        <source>The program to mark</source>
        <translation>O programa a corrigir</translation>
    </message>
    <message>
        <source>The lab is checking this game…</source>
        <translation>O laboratório está verificando este jogo…</translation>
    </message>
    <message>
        <source>Comment for all %1</source>
        <translation>Comentar para os %1</translation>
    </message>
    <message>
        <source>%1: a mark is a number from %2 to %3. You set that scale under Prepare.</source>
        <translation>%1: a nota é um número de %2 a %3. Você define essa escala em Preparar.</translation>
    </message>
    <message>
        <source>Write the comment first.</source>
        <translation>Escreva primeiro o comentário.</translation>
    </message>
    <message>
        <source>All %1 learners with this fault have the comment now.</source>
        <translation>Os %1 alunos com este erro agora têm o comentário.</translation>
    </message>
    <message>
        <source>Rename, or give the name of the row to join</source>
        <translation>Dê um novo nome ou o nome da linha com a qual juntar</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questões</translation>
    </message>
    <message>
        <source>new version</source>
        <translation>nova versão</translation>
    </message>
    <message>
        <source>%1 programs</source>
        <translation>%1 programas</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>sem código</translation>
    </message>
    <message>
        <source>Mark a whole class</source>
        <translation>Corrija uma turma inteira</translation>
    </message>
    <message>
        <source>Drop that folder or zip here: games and result files alike.</source>
        <translation>Solte aqui essa pasta ou zip: jogos e arquivos de resultado, tudo junto.</translation>
    </message>
    <message>
        <source>Look at the evidence, give your marks, and hand back a sheet to each learner.</source>
        <translation>Veja as evidências, dê as notas e entregue uma devolutiva a cada aluno.</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>A turma</translation>
    </message>
    <message>
        <source>Who to show</source>
        <translation>Quem mostrar</translation>
    </message>
    <message>
        <source>Marked: %1 of %2</source>
        <translation>Corrigidos: %1 de %2</translation>
    </message>
    <message>
        <source>Reading the hand-ins…</source>
        <translation>Lendo as entregas…</translation>
    </message>
    <message>
        <source>Checking… %1 to go</source>
        <translation>Verificando… na fila: %1</translation>
    </message>
    <message>
        <source>Everyone (%1)</source>
        <translation>Todos (%1)</translation>
    </message>
    <message>
        <source>Needs your eye (%1)</source>
        <translation>Para você conferir (%1)</translation>
    </message>
    <message>
        <source>Not marked yet: %1</source>
        <translation>Ainda sem correção: %1</translation>
    </message>
    <message>
        <source>They have no mark, or one for an earlier version or another scale. A mark in brackets is only a proposal, and is not handed back.</source>
        <translation>Eles estão sem nota, ou com a nota de uma versão anterior ou de outra escala. A nota entre parênteses é só uma sugestão e não vai na devolutiva.</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>Continuar assim mesmo</translation>
    </message>
    <message>
        <source>Wrong in %1: %2.</source>
        <translation>Erradas em %1: %2.</translation>
    </message>
    <message>
        <source>Adds this comment for everyone who has this fault: %1</source>
        <translation>Acrescenta este comentário a todos os que têm este erro: %1</translation>
    </message>
    <message>
        <source>with a comment</source>
        <translation>com comentário</translation>
    </message>
    <message>
        <source>Space or a double click overrules a cell. Type a mark, or press Enter to take the one in brackets. A ? costs no marks, and a dot shows your own ruling.</source>
        <translation>Espaço ou duplo clique muda uma célula. Digite a nota ou tecle Enter para aceitar a que está entre parênteses. Um ? não tira pontos, e a bolinha indica uma decisão sua.</translation>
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
        <translation>Igual ao &amp;sistema</translation>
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
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lições</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Notas</translation>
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
        <translation>Seu código testa se as formas estão separadas. Colisão é o contrário disso.</translation>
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
        <translation>Confusão entre raio e diâmetro</translation>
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
        <translation>Cada círculo tem o seu raio, e os dois entram na conta.</translation>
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
        <translation>Some a largura ao x e a altura ao y.</translation>
    </message>
    <message>
        <source>The corner is taken for the centre</source>
        <translation>O canto é tratado como centro</translation>
    </message>
    <message>
        <source>x and y are the top-left corner. If yours are the centre, change the reading.</source>
        <translation>x e y são o canto superior esquerdo. Se no seu código eles são o centro, clique em “Não é isso? Ajustar…”.</translation>
    </message>
    <message>
        <source>“And” and “or” are swapped</source>
        <translation>“and” e “or” estão trocados</translation>
    </message>
    <message>
        <source>One gap is enough to be apart. For a collision, all four conditions must hold.</source>
        <translation>Basta haver espaço de um lado para estarem separados. Para colidir, as quatro condições precisam ser verdadeiras.</translation>
    </message>
    <message>
        <source>Only half of the condition is negated</source>
        <translation>A negação foi feita pela metade</translation>
    </message>
    <message>
        <source>y is taken to point up</source>
        <translation>O y é tratado como se crescesse para cima</translation>
    </message>
    <message>
        <source>On a screen y points down, so the bottom edge is at y plus the height.</source>
        <translation>Na tela, o y cresce para baixo, então a borda inferior fica em y mais a altura.</translation>
    </message>
    <message>
        <source>There are four: for the right, the left, the bottom and the top.</source>
        <translation>São quatro condições, uma para cada borda: direita, esquerda, inferior e superior.</translation>
    </message>
    <message>
        <source>A comparison is the wrong way round</source>
        <translation>Uma comparação está invertida</translation>
    </message>
    <message>
        <source>Read each &lt; and &gt; aloud, and check it against the picture.</source>
        <translation>Leia cada &lt; e &gt; em voz alta e confira com o desenho.</translation>
    </message>
    <message>
        <source>An x is compared with a y</source>
        <translation>Um x é comparado com um y</translation>
    </message>
    <message>
        <source>Left and right go with x; top and bottom go with y.</source>
        <translation>Para esquerda e direita, use o x; para cima e para baixo, use o y.</translation>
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
        <translation>Compare a borda direita de um com a esquerda do outro, e a inferior de um com a superior do outro.</translation>
    </message>
    <message>
        <source>One side of “and” or “or” is not a comparison</source>
        <translation>Um lado do “and” ou do “or” não é uma comparação</translation>
    </message>
    <message>
        <source>Conditions are joined with a comma</source>
        <translation>Há uma vírgula ligando as condições</translation>
    </message>
    <message>
        <source>Whole tuples are compared</source>
        <translation>A comparação é entre tuplas inteiras</translation>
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
        <translation>O código usa os números fixos dos exemplos</translation>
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
        <translation>O jogo não consegue ler o que seu código imprime. Use return.</translation>
    </message>
    <message>
        <source>It can end without a return</source>
        <translation>A função pode terminar sem return</translation>
    </message>
    <message>
        <source>Every way through the function must end in a return with a value.</source>
        <translation>Em todos os casos, a função precisa chegar a um return com valor.</translation>
    </message>
    <message>
        <source>The rule for touching is overlooked</source>
        <translation>Faltou ver se encostar já é colisão</translation>
    </message>
    <message>
        <source>If touching counts, equal is a collision too. If not, it is none.</source>
        <translation>Se encostar já é colisão, valores iguais também contam como colisão. Senão, não contam.</translation>
    </message>
    <message>
        <source>The root is forgotten</source>
        <translation>Faltou tirar a raiz</translation>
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
        <source>A condition is missing or has no effect</source>
        <translation>Falta uma condição, ou uma delas não tem efeito</translation>
    </message>
    <message>
        <source>The conditions are joined in the wrong way</source>
        <translation>As condições estão combinadas do jeito errado</translation>
    </message>
    <message>
        <source>You compare the correct edges. Check each “and”, “or” and “not”, and the brackets.</source>
        <translation>Você está comparando as bordas certas. Confira cada “and”, “or” e “not”, e também os parênteses.</translation>
    </message>
    <message>
        <source>Moving both shapes together changes the answer</source>
        <translation>Mover as duas formas juntas muda a resposta</translation>
    </message>
    <message>
        <source>Texts are compared, not numbers</source>
        <translation>A comparação é entre textos, não entre números</translation>
    </message>
    <message>
        <source>Follow your code for two shapes that are far apart. Which line should say no, and why does it not?</source>
        <translation>Siga o seu código com duas formas bem distantes. Qual linha deveria dizer não, e por que ela não diz?</translation>
    </message>
    <message>
        <source>Whether two numbers are equal does not tell if shapes overlap. Ask which edge lies before which.</source>
        <translation>Saber se dois números são iguais não diz se as formas se sobrepõem. Pergunte qual borda vem antes de qual.</translation>
    </message>
    <message>
        <source>Follow your code for two shapes that overlap. Which line should say yes, and why does it not?</source>
        <translation>Siga o seu código com duas formas sobrepostas. Qual linha deveria dizer sim, e por que ela não diz?</translation>
    </message>
    <message>
        <source>Each side of “and” or “or” needs a comparison of its own: “a and b &lt; c” does not compare a with c.</source>
        <translation>Cada lado de “and” ou “or” precisa da sua própria comparação: “a and b &lt; c” não compara a com c.</translation>
    </message>
    <message>
        <source>For a collision, all four questions must say yes: use “and”. To be apart, one gap is enough: use “or”.</source>
        <translation>Para haver colisão, as quatro perguntas precisam dar sim: use “and”. Para estarem separados, basta um espaço: use “or”.</translation>
    </message>
    <message>
        <source>Only how the shapes lie to each other should count. Compare an edge of one with an edge of the other.</source>
        <translation>Só importa a posição de uma forma em relação à outra. Compare a borda de uma com a borda da outra.</translation>
    </message>
    <message>
        <source>A comma does not join conditions. Write “and” or “or”, whichever you mean.</source>
        <translation>A vírgula não liga condições. Escreva “and” ou “or”, conforme o que você quer dizer.</translation>
    </message>
    <message>
        <source>What stands in quotes, or comes from str(), is a text and no number. Take the numbers from the function&apos;s parameters.</source>
        <translation>O que está entre aspas, ou vem de str(), é texto e não número. Use os números dos parâmetros da função.</translation>
    </message>
    <message>
        <source>A whole tuple, a pair such as (x, y) or a slice such as a[0:2] is not one number. Compare single numbers, such as a[0] with b[2].</source>
        <translation>Uma tupla inteira, um par como (x, y) ou uma fatia como a[0:2] não é um número só. Compare números isolados, como a[0] com b[2].</translation>
    </message>
    <message>
        <source>A parameter is overwritten</source>
        <translation>Um parâmetro é sobrescrito</translation>
    </message>
    <message>
        <source>The parameter already holds the shape. Leave out the line that gives it another value.</source>
        <translation>O parâmetro já traz a forma. Tire a linha que dá outro valor a ele.</translation>
    </message>
    <message>
        <source>Rectangles can overlap without a corner of one being inside the other. Compare edges.</source>
        <translation>Dois retângulos podem se sobrepor sem que nenhum canto fique dentro do outro. Compare as bordas.</translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>It moved right, so its right side hit %1.</source>
        <translation>Foi para a direita, então o lado direito bateu em %1.</translation>
    </message>
    <message>
        <source>It moved left, so its left side hit %1.</source>
        <translation>Foi para a esquerda, então o lado esquerdo bateu em %1.</translation>
    </message>
    <message>
        <source>It moved down, so its bottom hit %1.</source>
        <translation>Foi para baixo, então o lado de baixo bateu em %1.</translation>
    </message>
    <message>
        <source>It moved up, so its top hit %1.</source>
        <translation>Foi para cima, então o lado de cima bateu em %1.</translation>
    </message>
    <message>
        <source>It overlaps %1, but did not move along this axis.</source>
        <translation>Está sobreposto a %1, mas não se moveu neste eixo.</translation>
    </message>
    <message>
        <source>%1 hits nothing.</source>
        <translation>%1 não colide com nada.</translation>
    </message>
    <message>
        <source>%1 hits %2.</source>
        <translation>%1 colide com %2.</translation>
    </message>
    <message>
        <source>The speed of %1 goes from %2 to %3.</source>
        <translation>A velocidade de %1 passa de %2 para %3.</translation>
    </message>
    <message>
        <source>It is not moved out. If it still hits in the next frame, it flips again.</source>
        <translation>A bola não é empurrada para fora. Se ainda colidir no próximo quadro, a velocidade inverte de novo.</translation>
    </message>
    <message>
        <source>It is not heading inward, or too slowly to count, so no speed changes.</source>
        <translation>Não está indo contra a outra forma, ou vai devagar demais, então nenhuma velocidade muda.</translation>
    </message>
    <message>
        <source>Gravity adds %1, so vy is %2.</source>
        <translation>A gravidade soma %1, então vy é %2.</translation>
    </message>
    <message>
        <source>%1 stays at %2.</source>
        <translation>%1 fica em %2.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 vai de %2 para %3.</translation>
    </message>
    <message>
        <source>First only x: from %1 to %2.</source>
        <translation>Primeiro só o x: de %1 para %2.</translation>
    </message>
    <message>
        <source>Then only y: from %1 to %2.</source>
        <translation>Depois só o y: de %1 para %2.</translation>
    </message>
    <message>
        <source>The whole move is undone, in x and in y alike: back to %1.</source>
        <translation>O movimento inteiro é desfeito, em x e em y: volta para %1.</translation>
    </message>
    <message>
        <source>It is pushed out the shortest way, to %1.</source>
        <translation>A bola é empurrada para fora pelo caminho mais curto, até %1.</translation>
    </message>
    <message>
        <source>Only x is put back: from %1 to %2.</source>
        <translation>Só o x volta: de %1 para %2.</translation>
    </message>
    <message>
        <source>Only y is put back: from %1 to %2. Now vy is %3.</source>
        <translation>Só o y volta: de %1 para %2. Agora vy é %3.</translation>
    </message>
    <message>
        <source>It was hit in the previous frame too, so this costs no life.</source>
        <translation>Já havia colisão no quadro anterior, então você não perde vida.</translation>
    </message>
    <message>
        <source>The lives go from %1 to %2.</source>
        <translation>As vidas passam de %1 para %2.</translation>
    </message>
    <message>
        <source>Both are marked, and stay in their lists for now.</source>
        <translation>Os dois são marcados e, por enquanto, continuam nas listas.</translation>
    </message>
    <message>
        <source>Both are removed at once. Any bullet after this one moves up a place in the list.</source>
        <translation>Os dois são removidos na hora. Cada tiro seguinte sobe uma posição na lista.</translation>
    </message>
    <message>
        <source>The loop goes on to the next place. So %1, which moved up, gets no test in this frame.</source>
        <translation>O laço segue para a próxima posição. Assim, %1, que subiu, fica sem teste neste quadro.</translation>
    </message>
    <message>
        <source>The loop is done, so what was marked can go.</source>
        <translation>O laço terminou, então o que foi marcado pode sair.</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>antes %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>depois %1</translation>
    </message>
</context>
<context>
    <name>NearestEdge</name>
    <message>
        <source>How far along the line is the centre? Keep that between 0 (the start) and 1 (the end).</source>
        <translation>Em que ponto do segmento o centro se projeta? O valor fica limitado entre 0 (o início) e 1 (o fim).</translation>
    </message>
    <message>
        <source>The nearest point is that far from the start</source>
        <translation>O ponto mais próximo fica nessa fração do caminho</translation>
    </message>
    <message>
        <source>From the centre to that point</source>
        <translation>Do centro até esse ponto</translation>
    </message>
    <message>
        <source>Is the distance less than or equal to the radius?</source>
        <translation>A distância é menor ou igual ao raio?</translation>
    </message>
    <message>
        <source>Is the distance less than the radius?</source>
        <translation>A distância é menor que o raio?</translation>
    </message>
    <message>
        <source>Each edge is tested as a segment. The rows show the nearest one.</source>
        <translation>Cada borda é testada como um segmento. As linhas mostram a mais próxima.</translation>
    </message>
    <message>
        <source>Is the centre in the polygon: on the same side of every edge?</source>
        <translation>O centro está no polígono, ou seja, do mesmo lado de todas as bordas?</translation>
    </message>
    <message>
        <source>Is at least one of the two answers YES?</source>
        <translation>Pelo menos uma das duas respostas é SIM?</translation>
    </message>
</context>
<context>
    <name>NearestPoint</name>
    <message>
        <source>Keep the centre&apos;s x between the left and right edges</source>
        <translation>Mantenha o x do centro entre as bordas esquerda e direita</translation>
    </message>
    <message>
        <source>Keep the centre&apos;s y between the top and bottom edges</source>
        <translation>Mantenha o y do centro entre as bordas superior e inferior</translation>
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
        <translation>Encostar já é colisão</translation>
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
        <translation>Clique numa linha para ver a resposta.</translation>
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
        <translation>Faça a conta de cada linha.</translation>
    </message>
    <message>
        <source>Shape 1 is %1, shape 2 is %2.</source>
        <translation>Comparando %1 (forma 1) com %2 (forma 2).</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The working follows your answer.</source>
        <translation>Responda para ver a conta.</translation>
    </message>
    <message>
        <source>The lab has no working or code for this pair of shapes.</source>
        <translation>O laboratório não sabe mostrar a conta nem o código para este par de formas.</translation>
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
        <translation>batem aqui</translation>
    </message>
    <message>
        <source>Along the whole path</source>
        <translation>No caminho todo</translation>
    </message>
    <message>
        <source>The test per frame missed this hit.</source>
        <translation>O teste por quadro não detectou a colisão.</translation>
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
        <translation>Em %1 do caminho, com %2 na posição %3.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The picture is larger than the limit of %1 kB.</source>
        <translation>A imagem passa do limite de %1 kB.</translation>
    </message>
    <message>
        <source>This is not a PNG picture. Save it as a PNG, with a transparent background.</source>
        <translation>Esta imagem não é PNG. Salve-a como PNG, com fundo transparente.</translation>
    </message>
    <message>
        <source>The picture is %1 by %2 pixels, and the limit is %3 by %3.</source>
        <translation>A imagem tem %1 por %2 pixels, e o limite é %3 por %3.</translation>
    </message>
    <message>
        <source>The picture is damaged, and cannot be read.</source>
        <translation>A imagem está danificada e não pode ser lida.</translation>
    </message>
    <message>
        <source>The picture has no visible pixels.</source>
        <translation>A imagem não tem pixels visíveis.</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocha</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>A scene holds at most %1 different pictures.</source>
        <translation>Uma cena pode ter no máximo %1 imagens diferentes.</translation>
    </message>
    <message>
        <source>A hitbox on a picture</source>
        <translation>Uma hitbox em uma imagem</translation>
    </message>
    <message>
        <source>Why am I hit without being touched?</source>
        <translation>Por que eu perco se nada encostou em mim?</translation>
    </message>
    <message>
        <source>From the corner of the picture of %1 to its hitbox&apos;s centre</source>
        <translation>Do canto da imagem de %1 até o centro da hitbox</translation>
    </message>
    <message>
        <source>From the corner of the picture of %1 to its hitbox&apos;s corner</source>
        <translation>Do canto da imagem de %1 até o canto da hitbox</translation>
    </message>
    <message>
        <source>A picture is given by its top-left corner.</source>
        <translation>A posição de uma imagem é o canto superior esquerdo dela.</translation>
    </message>
    <message>
        <source>They touch without a hit: the hitbox misses part of the picture.</source>
        <translation>Encostam sem colisão: a hitbox deixa de fora parte da imagem.</translation>
    </message>
    <message>
        <source>A hit without touching: the hitbox sticks out of the picture.</source>
        <translation>Colidem sem encostar: a hitbox passa da imagem.</translation>
    </message>
    <message>
        <source>Do the hitboxes collide? This is what the game tests.</source>
        <translation>As hitboxes colidem? É isso que o jogo testa.</translation>
    </message>
    <message>
        <source>Do the visible pixels collide? This is what the player sees.</source>
        <translation>Os pixels visíveis colidem? É isso que o jogador vê.</translation>
    </message>
    <message>
        <source>Hitbox and picture</source>
        <translation>Hitbox e imagem</translation>
    </message>
    <message>
        <source>Where the hitbox and the visible pixels disagree</source>
        <translation>Onde a hitbox e os pixels visíveis não batem</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>&amp;Imagem</translation>
    </message>
    <message>
        <source>&amp;Fit to the pixels</source>
        <translation>&amp;Ajustar aos pixels</translation>
    </message>
    <message>
        <source>&amp;Move only the hitbox</source>
        <translation>&amp;Mover só a hitbox</translation>
    </message>
    <message>
        <source>&amp;Remove the picture</source>
        <translation>&amp;Remover a imagem</translation>
    </message>
    <message>
        <source>A picture goes on a circle or an upright rectangle. Select one first.</source>
        <translation>Só dá para colocar imagem em um círculo ou em um retângulo sem rotação. Selecione um deles primeiro.</translation>
    </message>
    <message>
        <source>With this picture the scene would be larger than the limit of %1 MB.</source>
        <translation>Com esta imagem, a cena passaria do limite de %1 MB.</translation>
    </message>
    <message>
        <source>The lab cannot read this kind of picture. Save it as a PNG.</source>
        <translation>O laboratório não lê este tipo de imagem. Salve-a como PNG.</translation>
    </message>
    <message>
        <source>From a &amp;picture file…</source>
        <translation>De um arquivo de &amp;imagem…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>%1% empty, %2% sticks out</source>
        <translation>%1% vazia, %2% de fora</translation>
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
        <translation>mova e quique nas paredes</translation>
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
        <source>Step through a &amp;hit</source>
        <translation>Colisão passo a pass&amp;o</translation>
    </message>
    <message>
        <source>&amp;On a hit</source>
        <translation>Ao col&amp;idir</translation>
    </message>
    <message>
        <source>The usual bug</source>
        <translation>O erro comum</translation>
    </message>
    <message>
        <source>The cure</source>
        <translation>A solução</translation>
    </message>
    <message>
        <source>There has been no hit to step through. Play until there is one.</source>
        <translation>Ainda não houve colisão para ver passo a passo. Jogue até acontecer uma.</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>colisões</translation>
    </message>
    <message>
        <source>The bug: %1</source>
        <translation>O erro: %1</translation>
    </message>
    <message>
        <source>The cure: %1</source>
        <translation>A solução: %1</translation>
    </message>
    <message>
        <source>%1 Go on with “Next line”.</source>
        <translation>%1 Continue com “Próxima linha”.</translation>
    </message>
    <message>
        <source>The test appears here when a bullet has its turn.</source>
        <translation>O teste aparece aqui quando chega a vez de um tiro.</translation>
    </message>
    <message>
        <source>Click the ghost, then dodge with the mouse or the arrow keys.</source>
        <translation>Clique no fantasma e depois desvie com o mouse ou as setas.</translation>
    </message>
    <message>
        <source>Pause to see the test of one frame.</source>
        <translation>Pause para ver o teste de um quadro.</translation>
    </message>
    <message>
        <source>&amp;Copy the cure</source>
        <translation>&amp;Copiar a solução</translation>
    </message>
    <message>
        <source>The cure is copied, as a whole game for %1 that runs as it is.</source>
        <translation>A solução foi copiada, como um jogo completo para %1, pronto para executar.</translation>
    </message>
    <message>
        <source>Or just play, and watch the game loop</source>
        <translation>Ou apenas jogue e observe o laço do jogo</translation>
    </message>
    <message>
        <source>My game has a problem</source>
        <translation>Meu jogo tem um problema</translation>
    </message>
    <message>
        <source>My own scene</source>
        <translation>Minha própria cena</translation>
    </message>
    <message>
        <source>All &amp;games</source>
        <translation>&amp;Todos os jogos</translation>
    </message>
    <message>
        <source>The bold lines make the difference.</source>
        <translation>As linhas em negrito fazem a diferença.</translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>Is %1 to the right of the left edge of %2, or on it?</source>
        <translation>O ponto %1 está à direita da borda esquerda de %2 ou encostado nela?</translation>
    </message>
    <message>
        <source>Is %1 to the right of the left edge of %2?</source>
        <translation>O ponto %1 está à direita da borda esquerda de %2?</translation>
    </message>
    <message>
        <source>Is %1 to the left of the right edge of %2, or on it?</source>
        <translation>O ponto %1 está à esquerda da borda direita de %2 ou encostado nela?</translation>
    </message>
    <message>
        <source>Is %1 to the left of the right edge of %2?</source>
        <translation>O ponto %1 está à esquerda da borda direita de %2?</translation>
    </message>
    <message>
        <source>Is %1 below the top edge of %2, or on it?</source>
        <translation>O ponto %1 está abaixo da borda superior de %2 ou encostado nela?</translation>
    </message>
    <message>
        <source>Is %1 below the top edge of %2?</source>
        <translation>O ponto %1 está abaixo da borda superior de %2?</translation>
    </message>
    <message>
        <source>Is %1 above the bottom edge of %2, or on it?</source>
        <translation>O ponto %1 está acima da borda inferior de %2 ou encostado nela?</translation>
    </message>
    <message>
        <source>Is %1 above the bottom edge of %2?</source>
        <translation>O ponto %1 está acima da borda inferior de %2?</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>“%1” is not a class code. Check each character.</source>
        <translation>“%1” não é um código de turma. Confira cada caractere.</translation>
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
        <translation>Salve o seu resultado e entregue o arquivo ao professor. Depois você pode continuar praticando, começando pelo que errou.</translation>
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
        <translation>A conta aparece aqui depois que você escolher.</translation>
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
    <message>
        <source>Class code %1, answers so far: %2</source>
        <translation>Código da turma %1, respostas até agora: %2</translation>
    </message>
    <message>
        <source>A class code has six or nine letters and digits.</source>
        <translation>Um código de turma tem seis ou nove letras e algarismos.</translation>
    </message>
    <message>
        <source>Try each choice in your head: first on shapes that are far apart, and then on shapes that only just touch.</source>
        <translation>Teste cada alternativa de cabeça: primeiro com formas bem afastadas, depois com formas apenas encostadas.</translation>
    </message>
    <message>
        <source>Find dx and dy first. Square both, add them, and take the root.</source>
        <translation>Ache primeiro dx e dy. Eleve os dois ao quadrado, some e tire a raiz.</translation>
    </message>
    <message>
        <source>Work out how far apart the centres must be. Then look for a dx and a dy whose squares add up to the square of that.</source>
        <translation>Calcule a distância que deve haver entre os centros. Depois procure um dx e um dy cujos quadrados somem o quadrado dela.</translation>
    </message>
    <message>
        <source>Work out the distance between the centres with Pythagoras, and compare it with the two radii added up.</source>
        <translation>Calcule a distância entre os centros com Pitágoras e compare com a soma dos raios.</translation>
    </message>
    <message>
        <source>The right edge is x plus the width, and the bottom edge is y plus the height. Work those out for both rectangles, and go through the rows one by one.</source>
        <translation>A borda direita é x mais a largura, e a inferior é y mais a altura. Calcule-as para os dois retângulos e siga as linhas uma a uma.</translation>
    </message>
    <message>
        <source>Rounds of five, or the questions of a class code.</source>
        <translation>Rodadas de cinco, ou as questões de um código de turma.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nível %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Nível %1 de %2</translation>
    </message>
    <message>
        <source>With four right you go up a level. The next round starts with what you found hard.</source>
        <translation>Com quatro acertos você sobe de nível. A próxima rodada começa pelo que você achou difícil.</translation>
    </message>
    <message>
        <source>You go up to level %1.</source>
        <translation>Você sobe para o nível %1.</translation>
    </message>
    <message>
        <source>This is the highest level.</source>
        <translation>Este é o nível mais alto.</translation>
    </message>
    <message>
        <source>Round over! Right at the first try: %1 of %2.</source>
        <translation>Fim da rodada! Acertos de primeira: %1 de %2.</translation>
    </message>
    <message>
        <source>First and last name</source>
        <translation>Nome e sobrenome</translation>
    </message>
    <message>
        <source>Try again with other numbers</source>
        <translation>Tentar de novo com outros números</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Test once per frame</source>
        <translation>Testar uma vez por quadro</translation>
    </message>
    <message>
        <source>Start, and watch the fast shape jump over the other between two frames.</source>
        <translation>Comece e veja a forma rápida pular por cima da outra entre dois quadros.</translation>
    </message>
    <message>
        <source>Test in small steps</source>
        <translation>Testar em passos pequenos</translation>
    </message>
    <message>
        <source>The move is cut into ten steps, each with a test. A shape that is faster still needs more steps.</source>
        <translation>O movimento é dividido em dez passos, cada um com um teste. Uma forma ainda mais rápida precisa de mais passos.</translation>
    </message>
    <message>
        <source>Stuck to the wall</source>
        <translation>Preso na parede</translation>
    </message>
    <message>
        <source>Undo the whole move</source>
        <translation>Desfazer o movimento inteiro</translation>
    </message>
    <message>
        <source>Fetch the coins with ← → and ↑. You cannot even walk! Jump, and lean on a wall in mid-air.</source>
        <translation>Pegue as moedas com ← → e ↑. Não dá nem para andar! Pule contra a parede e segure a seta.</translation>
    </message>
    <message>
        <source>First x, then y</source>
        <translation>Primeiro x, depois y</translation>
    </message>
    <message>
        <source>Only the part of the move that hits is taken back, so you slide. How fast can you fetch every coin?</source>
        <translation>Só a parte do movimento que colide é desfeita, então você desliza. Em quanto tempo você pega todas as moedas?</translation>
    </message>
    <message>
        <source>The ball trembles</source>
        <translation>A bola treme</translation>
    </message>
    <message>
        <source>Flip the speed</source>
        <translation>Inverter a velocidade</translation>
    </message>
    <message>
        <source>Start, and watch the ball get stuck in the paddle. Then hit it with the paddle&apos;s end yourself, with ↑ and ↓.</source>
        <translation>Comece e veja a bola ficar presa na raquete. Depois, tente acertá-la com a ponta da raquete, usando ↑ e ↓.</translation>
    </message>
    <message>
        <source>Push out, then bounce</source>
        <translation>Empurrar para fora e quicar</translation>
    </message>
    <message>
        <source>The ball is pushed out first, and turns only if it heads inward. Try to trap it with ↑ and ↓.</source>
        <translation>Primeiro a bola é empurrada para fora, e ela só quica se estiver indo contra a raquete. Tente prendê-la com ↑ e ↓.</translation>
    </message>
    <message>
        <source>Balls bounce wrongly</source>
        <translation>As bolas quicam errado</translation>
    </message>
    <message>
        <source>Reverse both speeds</source>
        <translation>Inverter as duas velocidades</translation>
    </message>
    <message>
        <source>Start. One ball goes straight back, though it hit at an angle, and the other does not budge.</source>
        <translation>Comece. Uma bola volta reto, mesmo tendo batido de lado, e a outra nem se mexe.</translation>
    </message>
    <message>
        <source>Hand over speed</source>
        <translation>Transferir velocidade</translation>
    </message>
    <message>
        <source>Speed passes from ball to ball along the line between their centres. It is rounded to whole numbers, with halves going up.</source>
        <translation>A velocidade passa de uma bola à outra ao longo da linha entre os centros. Ela é arredondada para inteiros (0,5 arredonda para cima).</translation>
    </message>
    <message>
        <source>One hit costs every life</source>
        <translation>Perco todas as vidas</translation>
    </message>
    <message>
        <source>Count in every frame</source>
        <translation>Contar a cada quadro</translation>
    </message>
    <message>
        <source>Let one ball touch you, and watch your lives. The arrow keys steer.</source>
        <translation>Deixe uma bola encostar em você e observe suas vidas. Use as setas para se mover.</translation>
    </message>
    <message>
        <source>Count when a hit begins</source>
        <translation>Contar quando a colisão começa</translation>
    </message>
    <message>
        <source>The game remembers whether you were hit in the previous frame. One hit now costs one life.</source>
        <translation>O jogo lembra se já havia colisão no quadro anterior. Agora cada colisão tira só uma vida.</translation>
    </message>
    <message>
        <source>A bullet is skipped</source>
        <translation>Um tiro é ignorado</translation>
    </message>
    <message>
        <source>Remove inside the loop</source>
        <translation>Remover dentro do laço</translation>
    </message>
    <message>
        <source>Move with ← → and fire with ↑. When both bullets hit at once, the second flies through its enemy.</source>
        <translation>Mova-se com ← → e atire com ↑. Quando os dois tiros acertam juntos, o segundo atravessa o inimigo.</translation>
    </message>
    <message>
        <source>Mark, then remove</source>
        <translation>Marcar e depois remover</translation>
    </message>
    <message>
        <source>The lists stay as they are until the loop is done, so every bullet gets its test.</source>
        <translation>As listas ficam como estão até o laço terminar, então todo tiro é testado.</translation>
    </message>
    <message>
        <source>lives: %1</source>
        <translation>vidas: %1</translation>
    </message>
    <message>
        <source>No lives left.</source>
        <translation>Acabaram as vidas.</translation>
    </message>
    <message>
        <source>coins: %1 of %2</source>
        <translation>moedas: %1 de %2</translation>
    </message>
    <message>
        <source>enemies: %1 of %2</source>
        <translation>inimigos: %1 de %2</translation>
    </message>
    <message>
        <source>You got them all!</source>
        <translation>Você conseguiu!</translation>
    </message>
    <message>
        <source>Hit without being touched</source>
        <translation>Atingido sem ser tocado</translation>
    </message>
    <message>
        <source>The whole picture is the hitbox</source>
        <translation>A imagem inteira é a hitbox</translation>
    </message>
    <message>
        <source>Start, and stay where you are. The rock misses you, and still the game stops.</source>
        <translation>Comece e fique onde está. A rocha não acerta você, e mesmo assim o jogo para.</translation>
    </message>
    <message>
        <source>A smaller hitbox, with an offset</source>
        <translation>Uma hitbox menor, com deslocamento</translation>
    </message>
    <message>
        <source>The empty corners no longer count. Steer with the arrow keys, and see how near you can get.</source>
        <translation>Os cantos vazios não contam mais. Controle com as setas e veja até onde dá para se aproximar.</translation>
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
        <translation>Testa o jogador com cada uma das outras formas.</translation>
    </message>
    <message>
        <source>Hold the mouse button to steer. The game stops at the first hit.</source>
        <translation>Segure o botão do mouse para guiar. O jogo para na primeira colisão.</translation>
    </message>
    <message>
        <source>Past a wall and heading outward? Then turn round.</source>
        <translation>Passou da parede e continua saindo? Então inverte o sentido.</translation>
    </message>
    <message>
        <source>The lab has no code to test %1 against %2. Take one of them out of the scene.</source>
        <translation>O laboratório não tem código para testar %1 com %2. Tire uma dessas formas da cena.</translation>
    </message>
    <message>
        <source>pyxel.circ would draw it a pixel wider than it is tested.</source>
        <translation>pyxel.circ desenharia o círculo um pixel mais largo do que no teste.</translation>
    </message>
    <message>
        <source>In the program a ball is pushed out until it no longer collides. Turn off “Touching counts” first.</source>
        <translation>No programa, a bola é empurrada até não colidir mais. Desligue primeiro “Encostar já é colisão”.</translation>
    </message>
    <message>
        <source>The code that hands over speed is for circles only.</source>
        <translation>O código que transfere velocidade é só para círculos.</translation>
    </message>
    <message>
        <source>The lab has code for bullets only as circles, in a game that removes them.</source>
        <translation>O laboratório só tem código para tiros que são círculos, em um jogo que os remove.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys.</source>
        <translation>Use as setas para jogar.</translation>
    </message>
    <message>
        <source>Go back against the move, a pixel at a time, until nothing is hit.</source>
        <translation>Recua no sentido contrário ao movimento, um pixel por vez, até não colidir com nada.</translation>
    </message>
    <message>
        <source>Try ever longer pushes to the right, left, down and up.</source>
        <translation>Tenta empurrões cada vez maiores: para a direita, para a esquerda, para baixo e para cima.</translation>
    </message>
    <message>
        <source>The screen is 400 wide and 300 high. Start in the middle.</source>
        <translation>A tela tem 400 de largura e 300 de altura. Comece no centro.</translation>
    </message>
    <message>
        <source>On the next line, call %1 of this ball.</source>
        <translation>Na próxima linha, chame o método %1 desta bola.</translation>
    </message>
    <message>
        <source>Stop the game on the next line. In p5.js, noLoop() does that.</source>
        <translation>Pare o jogo na próxima linha. No p5.js, noLoop() faz isso.</translation>
    </message>
    <message>
        <source>Stop the game on the next line. It runs while %1.%2 is True.</source>
        <translation>Pare o jogo na próxima linha. Ele roda enquanto %1.%2 for True.</translation>
    </message>
    <message>
        <source>Finish x, with its test, before y moves.</source>
        <translation>Termine o x, com o teste dele, antes de mover o y.</translation>
    </message>
    <message>
        <source>To run it, install pygame and start this file with Python.</source>
        <translation>Para executar, instale o pygame e rode este arquivo com o Python.</translation>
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
        <translation>Profundidade: o raio menos a distância</translation>
    </message>
    <message>
        <source>How deep: the radii minus the distance</source>
        <translation>Profundidade: a soma dos raios menos a distância</translation>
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
        <translation>O menor empurrão para ficarem só encostados</translation>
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
    <message>
        <source>For these shapes the lab shows the push, and has no code for it.</source>
        <translation>Para estas formas, o laboratório mostra o empurrão, mas não tem código para ele.</translation>
    </message>
    <message>
        <source>%1 goes %2 in x and %3 in y.</source>
        <translation>%1 anda %2 em x e %3 em y.</translation>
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
    <message>
        <source>This is too close to see. Work it out: do %1 and %2 collide?</source>
        <translation>Só de olhar não dá para saber. Faça a conta: %1 e %2 colidem?</translation>
    </message>
    <message>
        <source>Which of the four ways to be apart has the answer YES?</source>
        <translation>Qual dos quatro casos sem colisão tem a resposta SIM?</translation>
    </message>
    <message>
        <source>Put r2 so that ways %1 and %2 to be apart are YES, and the other two are NO.</source>
        <translation>Posicione r2 de modo que os casos %1 e %2 deem SIM e os outros dois deem NÃO.</translation>
    </message>
    <message>
        <source>Put r2 so that only way %1 to be apart is YES.</source>
        <translation>Posicione r2 de modo que só o caso %1 dê SIM.</translation>
    </message>
    <message>
        <source>Put r2 so that it just touches r1, and only way %1 to be apart is YES.</source>
        <translation>Encoste r2 em r1 de modo que só o caso %1 dê SIM.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>It returns the answer.</source>
        <translation>Seu código retorna a resposta.</translation>
    </message>
    <message>
        <source>Stopping the game means yes.</source>
        <translation>Se o jogo para, é porque houve colisão.</translation>
    </message>
    <message>
        <source>The answer is in %1.</source>
        <translation>A resposta fica em %1.</translation>
    </message>
    <message>
        <source>It prints the answer.</source>
        <translation>Seu código imprime a resposta.</translation>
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
        <translation>Como o laboratório entende seu código</translation>
    </message>
    <message>
        <source>(the code outside any function)</source>
        <translation>(o código fora das funções)</translation>
    </message>
    <message>
        <source>The test is</source>
        <translation>O teste está em</translation>
    </message>
    <message>
        <source>It is about</source>
        <translation>Formas testadas</translation>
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
        <translation>Seu código retorna verdadeiro quando não há colisão.</translation>
    </message>
    <message>
        <source>the object itself (%1)</source>
        <translation>o próprio objeto (%1)</translation>
    </message>
    <message>
        <source>For %1 the lab uses %2, and for %3 it uses %4.</source>
        <translation>Para %1, o laboratório usa %2; para %3, usa %4.</translation>
    </message>
</context>
<context>
    <name>Rectangles</name>
    <message>
        <source>Is the right edge of %1 to the right of the left edge of %2, or on it?</source>
        <translation>A borda direita de %1 está à direita da borda esquerda de %2 ou encostada nela?</translation>
    </message>
    <message>
        <source>Is the right edge of %1 to the right of the left edge of %2?</source>
        <translation>A borda direita de %1 está à direita da borda esquerda de %2?</translation>
    </message>
    <message>
        <source>Is the left edge of %1 to the left of the right edge of %2, or on it?</source>
        <translation>A borda esquerda de %1 está à esquerda da borda direita de %2 ou encostada nela?</translation>
    </message>
    <message>
        <source>Is the left edge of %1 to the left of the right edge of %2?</source>
        <translation>A borda esquerda de %1 está à esquerda da borda direita de %2?</translation>
    </message>
    <message>
        <source>Is the bottom edge of %1 below the top edge of %2, or on it?</source>
        <translation>A borda inferior de %1 está abaixo da borda superior de %2 ou encostada nela?</translation>
    </message>
    <message>
        <source>Is the bottom edge of %1 below the top edge of %2?</source>
        <translation>A borda inferior de %1 está abaixo da borda superior de %2?</translation>
    </message>
    <message>
        <source>Is the top edge of %1 above the bottom edge of %2, or on it?</source>
        <translation>A borda superior de %1 está acima da borda inferior de %2 ou encostada nela?</translation>
    </message>
    <message>
        <source>Is the top edge of %1 above the bottom edge of %2?</source>
        <translation>A borda superior de %1 está acima da borda inferior de %2?</translation>
    </message>
    <message>
        <source>Is %1 wholly to the right of %2, with a gap?</source>
        <translation>%1 está todo à direita de %2, com espaço entre eles?</translation>
    </message>
    <message>
        <source>Is %1 wholly below %2, with a gap?</source>
        <translation>%1 está todo abaixo de %2, com espaço entre eles?</translation>
    </message>
    <message>
        <source>Are all four answers YES?</source>
        <translation>As quatro respostas são SIM?</translation>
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
        <translation>À esquerda, as quatro perguntas. À direita, os casos sem colisão.</translation>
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
    <message>
        <source>right edge</source>
        <extracomment>This and the next three are coloured in the questions, so they must stand there exactly so.</extracomment>
        <translation>borda direita</translation>
    </message>
    <message>
        <source>left edge</source>
        <translation>borda esquerda</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>borda inferior</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>borda superior</translation>
    </message>
    <message>
        <source>Is %1 wholly to the right of %2?</source>
        <translation>%1 está todo à direita de %2?</translation>
    </message>
    <message>
        <source>Is %1 wholly below %2?</source>
        <translation>%1 está todo abaixo de %2?</translation>
    </message>
    <message>
        <source>Are all four answers NO?</source>
        <translation>Os quatro casos deram NÃO?</translation>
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
        <source>Files to look at:</source>
        <translation>Arquivos para conferir:</translation>
    </message>
    <message>
        <source>Lessons finished</source>
        <translation>Lições concluídas</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Função</translation>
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
    <name>Rule</name>
    <message>
        <source>A test relates %1 and %2</source>
        <translation>Um teste compara %1 e %2</translation>
    </message>
    <message>
        <source>One of them follows the other, so the lab cannot try them in every place.</source>
        <translation>Um segue o outro, então o laboratório não consegue testá-los em todas as posições.</translation>
    </message>
    <message>
        <source>The game reacts while %1 and %2 are apart</source>
        <translation>O jogo reage com %1 e %2 separados</translation>
    </message>
    <message>
        <source>The lines under this test run while they are apart, and not when they touch. Is the sign the wrong way round?</source>
        <translation>As linhas abaixo deste teste rodam quando eles estão separados, e não quando se encostam. O sinal está invertido?</translation>
    </message>
    <message>
        <source>This test says yes wherever things are</source>
        <translation>Este teste diz sim em qualquer posição</translation>
    </message>
    <message>
        <source>It is given the same rectangle twice. Is one of the two meant to be another thing’s?</source>
        <translation>Ele recebe o mesmo retângulo duas vezes. Um dos dois deveria ser de outro objeto?</translation>
    </message>
    <message>
        <source>Inside %2, the keys move %1 the other way</source>
        <translation>Dentro de %2, as teclas movem %1 ao contrário</translation>
    </message>
    <message>
        <source>So the key that should lead out leads further in. Undo the last move instead.</source>
        <translation>Assim, a tecla que deveria tirar você dali leva mais para dentro. Em vez disso, desfaça o último movimento.</translation>
    </message>
    <message>
        <source>Nothing happens when %1 hits %2</source>
        <translation>Nada acontece quando %1 bate em %2</translation>
    </message>
    <message>
        <source>The test says yes, but the game goes on exactly as if it had said no. Is the answer used, or overwritten?</source>
        <translation>O teste diz sim, mas o jogo continua exatamente como se ele tivesse dito não. A resposta é usada, ou é sobrescrita?</translation>
    </message>
    <message>
        <source>Hits come in the wrong places</source>
        <translation>As colisões acontecem nos lugares errados</translation>
    </message>
    <message>
        <source>%1 and %2 pass through each other</source>
        <translation>%1 e %2 se atravessam</translation>
    </message>
    <message>
        <source>When both move by the same step, the values in this line move apart. Look for an x in the place of a y, or for arguments in the wrong order.</source>
        <translation>Quando os dois andam juntos, a diferença entre os valores desta linha muda. Procure um x no lugar de um y, ou argumentos na ordem errada.</translation>
    </message>
    <message>
        <source>The game stops with an error when %1 hits %2</source>
        <translation>O jogo para com um erro quando %1 bate em %2</translation>
    </message>
    <message>
        <source>One hit changes %1 again and again</source>
        <translation>Uma só colisão muda %1 várias vezes</translation>
    </message>
    <message>
        <source>It changes in every frame that %1 and %2 overlap. To count a hit once, remember that it has begun.</source>
        <translation>Isso acontece a cada quadro em que %1 e %2 se sobrepõem. Para contar a colisão uma vez só, guarde numa variável que ela já começou.</translation>
    </message>
    <message>
        <source>%1 is hit where it no longer is</source>
        <translation>%1 colide em um lugar onde não está mais</translation>
    </message>
    <message>
        <source>It is drawn in one place, but the rectangle that this test gets stays at %1. Move that along with it.</source>
        <translation>O desenho aparece em um lugar, mas o retângulo que este teste recebe fica parado em %1. Mova-o junto.</translation>
    </message>
    <message>
        <source>%1 and %2 hit when they are far apart</source>
        <translation>%1 e %2 colidem mesmo de longe</translation>
    </message>
    <message>
        <source>Here they are about %1 pixels apart, and the test says yes. Look for a missing comparison, a sign that is the wrong way round, or an “or” in the place of an “and”.</source>
        <translation>Aqui há uns %1 pixels entre eles, e o teste diz sim. Procure uma comparação que falta, um sinal invertido ou um “or” no lugar de um “and”.</translation>
    </message>
    <message>
        <source>The hitbox of %1 and %2 is open on one side</source>
        <translation>De um lado, %1 e %2 colidem mesmo de longe</translation>
    </message>
    <message>
        <source>The test also says yes far out on that side. That does no harm if play never brings them there.</source>
        <translation>Desse lado, o teste diz sim mesmo bem longe. Não tem problema se, no jogo, eles nunca chegam lá.</translation>
    </message>
    <message>
        <source>The test in %1 is never made</source>
        <translation>O teste em %1 nunca roda</translation>
    </message>
    <message>
        <source>%1 is named, but never called. A call needs round brackets after the name.</source>
        <translation>O nome %1 aparece, mas a função nunca é chamada. Uma chamada precisa de parênteses depois do nome.</translation>
    </message>
    <message>
        <source>Nothing in the code calls %1.</source>
        <translation>Nada no código chama %1.</translation>
    </message>
    <message>
        <source>The lab put them on each other in many ways, and this test said no each time.</source>
        <translation>O laboratório pôs um sobre o outro de muitas maneiras, e este teste disse não em todas.</translation>
    </message>
    <message>
        <source>The lab found no place where this test says yes. It may wait for something else, such as a key or an exact position.</source>
        <translation>O laboratório não achou nenhuma posição em que este teste diga sim. Talvez ele espere outra coisa, como uma tecla ou uma posição exata.</translation>
    </message>
    <message>
        <source>Another test of %1 and %2 never said yes</source>
        <translation>Outro teste de %1 e %2 nunca disse sim</translation>
    </message>
    <message>
        <source>This test can never say yes</source>
        <translation>Este teste não tem como dizer sim</translation>
    </message>
    <message>
        <source>A value in it is undefined or not a number. Check the spelling of each name that goes into: %1</source>
        <translation>Um dos valores é undefined ou não é um número. Veja se cada nome está escrito certo em: %1</translation>
    </message>
    <message>
        <source>%1 can be hit, but %2 cannot</source>
        <translation>%1 colide, mas %2 não</translation>
    </message>
    <message>
        <source>The test is made for %1, and not for %2. Check that it stands inside the loop, and that the loop does not stop early.</source>
        <translation>O teste é feito para %1, mas não para %2. Confira se ele está dentro do laço e se o laço não termina antes da hora.</translation>
    </message>
    <message>
        <source>The test says yes for %1, but the game goes on exactly as if it had said no. Does the next turn of the loop overwrite the answer?</source>
        <translation>O teste diz sim para %1, mas o jogo continua exatamente como se ele tivesse dito não. A próxima volta do laço sobrescreve a resposta?</translation>
    </message>
    <message>
        <source>The lab put both in the same place, and only one gave a hit. It cannot tell whether that is meant.</source>
        <translation>O laboratório pôs os dois no mesmo lugar, e só um colidiu. Não dá para saber se é de propósito.</translation>
    </message>
    <message>
        <source>%1 goes through one side of %2</source>
        <translation>%1 atravessa um dos lados de %2</translation>
    </message>
    <message>
        <source>%1 and %2 hit across a gap</source>
        <translation>%1 e %2 colidem antes de se tocar</translation>
    </message>
    <message>
        <source>Three sides of the hitbox fit the pictures, and the fourth is off by just a width or a height. Is one missing, or is one used for the other?</source>
        <translation>Três lados da hitbox batem com as imagens, e o quarto fica deslocado exatamente uma largura ou uma altura. Você esqueceu uma delas, ou trocou uma pela outra?</translation>
    </message>
    <message>
        <source>%1 and %2 do hit</source>
        <translation>%1 e %2 colidem, sim</translation>
    </message>
    <message>
        <source>The lab does not have the real picture of one of them, so it cannot tell whether the hitbox fits.</source>
        <translation>O laboratório não tem a imagem real de um deles, então não sabe se a hitbox está no tamanho certo.</translation>
    </message>
    <message>
        <source>%1 and %2 can hit without touching</source>
        <translation>%1 e %2 podem colidir sem se encostar</translation>
    </message>
    <message>
        <source>%1 and %2 can overlap without a hit</source>
        <translation>%1 e %2 podem se sobrepor sem colidir</translation>
    </message>
    <message>
        <source>The hitbox is not quite what is drawn. Many games do that on purpose.</source>
        <translation>A hitbox não é bem o que está desenhado. Muitos jogos fazem isso de propósito.</translation>
    </message>
    <message>
        <source>An x is compared with a y</source>
        <translation>Um x é comparado com um y</translation>
    </message>
    <message>
        <source>They never hit</source>
        <translation>Eles nunca colidem</translation>
    </message>
    <message>
        <source>A hit without touching</source>
        <translation>Colisão sem encostar</translation>
    </message>
    <message>
        <source>The answer is the wrong way round</source>
        <translation>A resposta está invertida</translation>
    </message>
    <message>
        <source>A hit ends in an error</source>
        <translation>A colisão causa um erro</translation>
    </message>
    <message>
        <source>The answer is lost</source>
        <translation>A resposta se perde</translation>
    </message>
    <message>
        <source>Not every shape is tested</source>
        <translation>Nem todas as formas são testadas</translation>
    </message>
    <message>
        <source>The wrong thing is removed</source>
        <translation>O objeto errado é removido</translation>
    </message>
    <message>
        <source>The diameter is used as the radius</source>
        <translation>O diâmetro é usado como raio</translation>
    </message>
    <message>
        <source>One side of the hitbox is off</source>
        <translation>Um lado da hitbox está errado</translation>
    </message>
    <message>
        <source>The player sticks</source>
        <translation>O jogador fica grudado</translation>
    </message>
    <message>
        <source>A key works the wrong way in a hit</source>
        <translation>Na colisão, uma tecla funciona ao contrário</translation>
    </message>
    <message>
        <source>The ball trembles</source>
        <translation>A bola treme</translation>
    </message>
    <message>
        <source>Two hits at once go wrong</source>
        <translation>Duas colisões ao mesmo tempo dão errado</translation>
    </message>
    <message>
        <source>The same test stands twice</source>
        <translation>O mesmo teste aparece duas vezes</translation>
    </message>
    <message>
        <source>A test never says yes</source>
        <translation>Um teste nunca diz sim</translation>
    </message>
    <message>
        <source>A hit counts in every frame</source>
        <translation>A colisão conta a cada quadro</translation>
    </message>
    <message>
        <source>The hitbox differs from the picture</source>
        <translation>A hitbox é diferente da imagem</translation>
    </message>
    <message>
        <source>A hit waits for something else</source>
        <translation>A colisão depende de outra coisa</translation>
    </message>
    <message>
        <source>^ is used as a power</source>
        <translation>^ é usado como potência</translation>
    </message>
    <message>
        <source>The test is never called</source>
        <translation>O teste nunca é chamado</translation>
    </message>
    <message>
        <source>A value is missing</source>
        <translation>Falta um valor</translation>
    </message>
    <message>
        <source>A thing is tested against itself</source>
        <translation>Um objeto é comparado com ele mesmo</translation>
    </message>
    <message>
        <source>The hitbox does not follow its picture</source>
        <translation>A hitbox não acompanha a imagem</translation>
    </message>
    <message>
        <source>A thing has no test</source>
        <translation>Um objeto não tem teste</translation>
    </message>
    <message>
        <source>This line asks the same thing twice</source>
        <translation>Esta linha testa a mesma coisa duas vezes</translation>
    </message>
    <message>
        <source>Was one of the two meant to be about something else? It is: %1</source>
        <translation>Uma das duas deveria testar outra coisa? O trecho é: %1</translation>
    </message>
    <message>
        <source>%1 cannot walk on %2</source>
        <translation>%1 não consegue andar sobre %2</translation>
    </message>
    <message>
        <source>While it stands there, every frame is a hit, and a hit undoes the whole move. Move and test one axis at a time.</source>
        <translation>Enquanto está ali, há colisão em todo quadro, e ela desfaz o movimento inteiro. Mova e teste um eixo de cada vez.</translation>
    </message>
    <message>
        <source>%1 and %2 can get stuck in each other</source>
        <translation>%1 e %2 podem ficar presos um no outro</translation>
    </message>
    <message>
        <source>%1 is turned round in every frame that they overlap, so a deep hit ends in trembling. Turn it only when it heads inward.</source>
        <translation>%1 troca de sinal a cada quadro em que eles se sobrepõem, então, se um entra muito no outro, fica tremendo. Só troque se estiverem se aproximando.</translation>
    </message>
    <message>
        <source>The test takes the circle to be exactly half as large as it is drawn. Either the test or the drawing has a radius in the place of a diameter.</source>
        <translation>Para o teste, o círculo tem exatamente a metade do tamanho desenhado. No teste ou no desenho, há um raio no lugar de um diâmetro.</translation>
    </message>
    <message>
        <source>%1 is removed twice if it hits two things at once</source>
        <translation>%1 sai da lista duas vezes se bater em dois objetos ao mesmo tempo</translation>
    </message>
    <message>
        <source>The loop goes on after the first hit. Leave it there, or mark what was hit and remove it after the loop.</source>
        <translation>O laço continua depois da primeira colisão. Saia dele nesse ponto, ou marque o que foi atingido e remova depois do laço.</translation>
    </message>
    <message>
        <source>The lab saw no test for %1</source>
        <translation>O laboratório não viu nenhum teste para %1</translation>
    </message>
    <message>
        <source>It looks like %1, which has one. Should it be hit too?</source>
        <translation>Parece com %1, que tem teste. Também deveria colidir?</translation>
    </message>
    <message>
        <source>What happens then waits for something else, which the lab did not bring about.</source>
        <translation>O que acontece depois depende de outra coisa, que o laboratório não conseguiu simular.</translation>
    </message>
    <message>
        <source>%1 is hit, but %2 disappears</source>
        <translation>A colisão é com %1, mas quem some é %2</translation>
    </message>
    <message>
        <source>Remove the one that was hit, by its own index or by itself.</source>
        <translation>Remova o que foi atingido, pelo índice dele ou pelo próprio objeto.</translation>
    </message>
    <message>
        <source>Two things disappear, but %1 stays</source>
        <translation>Dois objetos somem, mas %1 continua</translation>
    </message>
    <message>
        <source>After one is removed from a list, the later ones have other indices.</source>
        <translation>Depois que um sai da lista, os seguintes mudam de índice.</translation>
    </message>
    <message>
        <source>The test takes them to be about twice as large as they are drawn. Look for a diameter in the place of a radius, in the test or in the drawing.</source>
        <translation>Para o teste, eles têm mais ou menos o dobro do tamanho desenhado. Veja se há um diâmetro no lugar de um raio, no teste ou no desenho.</translation>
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
        <source>must be %1 or %2, not %3.</source>
        <translation>deve ser %1 ou %2, e não %3.</translation>
    </message>
    <message>
        <source>cannot be used. %1</source>
        <translation>não pode ser usado. %1</translation>
    </message>
    <message>
        <source>must list each corner as [x, y], in whole numbers within ±%1. Corner %2 is not so.</source>
        <translation>deve listar cada canto como [x, y], com inteiros dentro de ±%1. O canto %2 não segue esse formato.</translation>
    </message>
</context>
<context>
    <name>Shadows</name>
    <message>
        <source>along %1</source>
        <translation>ao longo de %1</translation>
    </message>
    <message>
        <source>on the %1 axis</source>
        <translation>no eixo %1</translation>
    </message>
    <message>
        <source>Do the shadows %1 overlap or touch?</source>
        <translation>As sombras %1 se sobrepõem ou se encostam?</translation>
    </message>
    <message>
        <source>Do the shadows %1 overlap?</source>
        <translation>As sombras %1 se sobrepõem?</translation>
    </message>
    <message>
        <source>Are all the answers YES?</source>
        <translation>Todas as respostas são SIM?</translation>
    </message>
    <message>
        <source>shadows %1</source>
        <translation>sombras %1</translation>
    </message>
    <message>
        <source>across edge %2 of %1</source>
        <translation>no eixo perpendicular à borda %2 de %1</translation>
    </message>
    <message>
        <source>Shine a light along each edge, and measure the two shadows in pixels. One gap is enough to part the shapes.</source>
        <translation>Aponte uma luz ao longo de cada borda e meça as duas sombras em pixels. Um único espaço basta para separar as formas.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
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
    <message>
        <source>&amp;Add a point</source>
        <translation>&amp;Adicionar um ponto</translation>
    </message>
    <message>
        <source>Add a se&amp;gment</source>
        <translation>Adicionar um se&amp;gmento</translation>
    </message>
    <message>
        <source>Add a pol&amp;ygon</source>
        <translation>Adicionar um po&amp;lígono</translation>
    </message>
</context>
<context>
    <name>Sides</name>
    <message>
        <source>on the line</source>
        <translation>na reta</translation>
    </message>
    <message>
        <source>on its right</source>
        <translation>à direita</translation>
    </message>
    <message>
        <source>on its left</source>
        <translation>à esquerda</translation>
    </message>
    <message>
        <source>The start of %1, seen along %2</source>
        <translation>O início de %1, visto ao longo de %2</translation>
    </message>
    <message>
        <source>The end of %1, seen along %2</source>
        <translation>O fim de %1, visto ao longo de %2</translation>
    </message>
    <message>
        <source>Are the ends of %1 on different sides, or is one on the line?</source>
        <translation>As pontas de %1 estão em lados diferentes, ou uma delas está na reta?</translation>
    </message>
    <message>
        <source>Are the ends of %1 on different sides?</source>
        <translation>As pontas de %1 estão em lados diferentes?</translation>
    </message>
    <message>
        <source>Do they reach each other in x and in y?</source>
        <translation>Os segmentos se sobrepõem ou se encostam em x e em y?</translation>
    </message>
    <message>
        <source>This matters only when all four ends lie on one line.</source>
        <translation>Isso só importa quando as quatro pontas estão na mesma reta.</translation>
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
        <source>My scene</source>
        <translation>Minha cena</translation>
    </message>
    <message>
        <source>A ball against a ball</source>
        <translation>Uma bola contra outra</translation>
    </message>
    <message>
        <source>A player against a wall</source>
        <translation>Um jogador contra a parede</translation>
    </message>
    <message>
        <source>Circle and rectangle</source>
        <translation>Círculo e retângulo</translation>
    </message>
    <message>
        <source>A ball against a paddle</source>
        <translation>Uma bola contra a raquete</translation>
    </message>
    <message>
        <source>Point in a circle</source>
        <translation>Ponto no círculo</translation>
    </message>
    <message>
        <source>Did I click on the ball?</source>
        <translation>Cliquei na bola?</translation>
    </message>
    <message>
        <source>Point in a rectangle</source>
        <translation>Ponto no retângulo</translation>
    </message>
    <message>
        <source>Is the mouse on my button?</source>
        <translation>O mouse está no meu botão?</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>Dois pontos</translation>
    </message>
    <message>
        <source>More shapes</source>
        <translation>Mais formas</translation>
    </message>
    <message>
        <source>Circle and segment</source>
        <translation>Círculo e segmento</translation>
    </message>
    <message>
        <source>A ball against a slope</source>
        <translation>Uma bola contra uma rampa</translation>
    </message>
    <message>
        <source>Two segments</source>
        <translation>Dois segmentos</translation>
    </message>
    <message>
        <source>Do two paths cross?</source>
        <translation>Dois caminhos se cruzam?</translation>
    </message>
    <message>
        <source>Point and segment</source>
        <translation>Ponto e segmento</translation>
    </message>
    <message>
        <source>Circle and polygon</source>
        <translation>Círculo e polígono</translation>
    </message>
    <message>
        <source>A rock against a spaceship</source>
        <translation>Uma rocha contra uma nave</translation>
    </message>
    <message>
        <source>Turned shapes and polygons</source>
        <translation>Formas giradas e polígonos</translation>
    </message>
    <message>
        <source>What if my ship is rotated?</source>
        <translation>E se a minha nave estiver girada?</translation>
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
        <source>Number of questions</source>
        <translation>Número de questões</translation>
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
    <message>
        <source>Make a &amp;lesson…</source>
        <translation>Criar uma liçã&amp;o…</translation>
    </message>
    <message>
        <source>&amp;Adapt a lesson</source>
        <translation>Ada&amp;ptar uma lição</translation>
    </message>
    <message>
        <source>Learners enter it under Learn, Practice. It gives them these questions and your course.</source>
        <translation>Os alunos o digitam em Aprender, Praticar. Assim recebem estas questões e o seu curso.</translation>
    </message>
    <message>
        <source>Two plans of 50 minutes, and the mistakes to expect.</source>
        <translation>Dois planos de aula de 50 minutos e os erros que você pode esperar.</translation>
    </message>
    <message>
        <source>A lesson of your own is one file, which learners drop on the lab. Its steps can ask for a drag, a number, a choice or a line of code, or run a moving scene.</source>
        <translation>Uma lição sua é um único arquivo, que os alunos soltam no laboratório. Os passos podem pedir para arrastar, dar um número, escolher ou escrever uma linha de código, ou rodar uma cena em movimento.</translation>
    </message>
    <message>
        <source>Or start from a lesson that is there already.</source>
        <translation>Ou parta de uma lição que já existe.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Folha de exercícios</translation>
    </message>
    <message>
        <source>Use the class code</source>
        <translation>Usar o código da turma</translation>
    </message>
    <message>
        <source>Save as PDF, with a key…</source>
        <translation>Salvar em PDF, com gabarito…</translation>
    </message>
    <message>
        <source>Use my scenes…</source>
        <translation>Usar as minhas cenas…</translation>
    </message>
    <message>
        <source>Your own words for question %1</source>
        <translation>Seu próprio enunciado para a questão %1</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Páginas: %1</translation>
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
    <message>
        <source>Point in a circle</source>
        <translation>Ponto no círculo</translation>
    </message>
    <message>
        <source>Point in a rectangle</source>
        <translation>Ponto no retângulo</translation>
    </message>
    <message>
        <source>How far to push the shapes apart</source>
        <translation>Quanto empurrar para separar as formas</translation>
    </message>
    <message>
        <source>What pygame, Godot and others would answer</source>
        <translation>O que pygame, Godot e outros responderiam</translation>
    </message>
    <message>
        <source>The distance against the sum of the radii</source>
        <translation>A distância comparada com a soma dos raios</translation>
    </message>
    <message>
        <source>The same test, faster and with whole numbers</source>
        <translation>O mesmo teste, mais rápido e só com inteiros</translation>
    </message>
    <message>
        <source>One question for each edge</source>
        <translation>Uma pergunta para cada borda</translation>
    </message>
    <message>
        <source>The same test, asked the other way round</source>
        <translation>O mesmo teste, só que ao contrário</translation>
    </message>
    <message>
        <source>Each question beside its opposite</source>
        <translation>Cada pergunta ao lado do seu oposto</translation>
    </message>
    <message>
        <source>For games in which x and y are the middle</source>
        <translation>Para jogos em que x e y são o centro</translation>
    </message>
    <message>
        <source>What goes wrong with circles that are too small</source>
        <translation>O que dá errado com círculos pequenos demais</translation>
    </message>
    <message>
        <source>What goes wrong with circles that are too large</source>
        <translation>O que dá errado com círculos grandes demais</translation>
    </message>
    <message>
        <source>The distance to the nearest point of the rectangle</source>
        <translation>A distância até o ponto mais próximo do retângulo</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Sombras</translation>
    </message>
    <message>
        <source>One question for each axis</source>
        <translation>Uma pergunta para cada eixo</translation>
    </message>
    <message>
        <source>The distance to the nearest point of a line</source>
        <translation>A distância até o ponto mais próximo de uma linha</translation>
    </message>
    <message>
        <source>Which side?</source>
        <translation>De que lado?</translation>
    </message>
    <message>
        <source>Where the ends of each lie, seen along the other</source>
        <translation>De que lado de um segmento ficam as pontas do outro</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Bottom edge against top edge</source>
        <translation>Borda inferior com borda superior</translation>
    </message>
    <message>
        <source>Top edge against bottom edge</source>
        <translation>Borda superior com borda inferior</translation>
    </message>
    <message>
        <source>Right edge against left edge</source>
        <translation>Borda direita com borda esquerda</translation>
    </message>
    <message>
        <source>Left edge against right edge</source>
        <translation>Borda esquerda com borda direita</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 com %2</translation>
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
        <source>The distance, or its square</source>
        <translation>A distância, ou o quadrado dela</translation>
    </message>
    <message>
        <source>The sum of the radii</source>
        <translation>A soma dos raios</translation>
    </message>
    <message>
        <source>The radius</source>
        <translation>O raio</translation>
    </message>
    <message>
        <source>The comparison of the two</source>
        <translation>A comparação entre os dois valores</translation>
    </message>
    <message>
        <source>This step is missing, or comes out otherwise: %1.</source>
        <translation>Este passo está faltando ou dá outro resultado: %1.</translation>
    </message>
    <message>
        <source>The comparison is there, so the fault is in what is done with it. Check which way it points, and what is returned.</source>
        <translation>A comparação está aí, então o erro está no que seu código faz com ela. Confira o sentido do sinal e o que a função retorna.</translation>
    </message>
    <message>
        <source>Compare the distance with the radii, or else the squares of both.</source>
        <translation>Compare a distância com a soma dos raios, ou compare os quadrados das duas.</translation>
    </message>
    <message>
        <source>They collide when this holds, and only then: %1</source>
        <translation>Há colisão quando esta condição é verdadeira, e só nesse caso: %1</translation>
    </message>
    <message>
        <source>Line %1 becomes: %2</source>
        <translation>A linha %1 fica assim: %2</translation>
    </message>
    <message>
        <source>Before line %1, add: %2</source>
        <translation>Antes da linha %1, acrescente: %2</translation>
    </message>
    <message>
        <source>On line %1, leave out: %2</source>
        <translation>Na linha %1, tire: %2</translation>
    </message>
    <message>
        <source>On line %1, change “%2” to “%3”.</source>
        <translation>Na linha %1, troque “%2” por “%3”.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>A small change at line %1 is enough.</source>
        <translation>Basta uma pequena mudança na linha %1.</translation>
    </message>
    <message>
        <source>Small changes at lines %1 are enough.</source>
        <translation>Bastam pequenas mudanças nas linhas %1.</translation>
    </message>
    <message>
        <source>Look closely at %1.</source>
        <translation>Olhe bem para %1.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>não chegou aqui</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>linha %1</translation>
    </message>
    <message>
        <source>almost, %1</source>
        <translation>confira a %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>Make this change</source>
        <translation>Fazer a mudança</translation>
    </message>
    <message>
        <source>Start afresh…</source>
        <translation>Recomeçar…</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Usar este</translation>
    </message>
    <message>
        <source>“%1” compares an x with a y.</source>
        <translation>“%1” compara um x com um y.</translation>
    </message>
    <message>
        <source>“%1” compares a rectangle with itself.</source>
        <translation>“%1” compara um retângulo com ele mesmo.</translation>
    </message>
    <message>
        <source>“%1” compares the same edge of both rectangles. Each question needs two opposite edges.</source>
        <translation>“%1” compara a mesma borda dos dois retângulos. Cada pergunta precisa de duas bordas opostas.</translation>
    </message>
    <message>
        <source>“%1” is none of the four questions.</source>
        <translation>“%1” não é nenhuma das quatro perguntas.</translation>
    </message>
    <message>
        <source>Of the four questions, the answer does not yet depend on: %1.</source>
        <translation>Das quatro perguntas, falta comparar: %1.</translation>
    </message>
    <message>
        <source>“%1” decides nothing: it is never reached, or its result makes no difference.</source>
        <translation>“%1” não tem efeito: o código nunca chega lá, ou o resultado não faz diferença.</translation>
    </message>
    <message>
        <source>Small changes at line %1 are enough.</source>
        <translation>Bastam pequenas mudanças na linha %1.</translation>
    </message>
    <message>
        <source>All four questions are there, so the fault is in how they are joined, or in which way one points. Check each sign, each “and”, “or” and branch, and what is returned.</source>
        <translation>As quatro perguntas estão aí, então o erro está em como você as combinou, ou no sentido de um sinal. Confira cada sinal, cada “and” e “or”, cada bloco do if e o que a função retorna.</translation>
    </message>
    <message>
        <source>Mind the name “%1”: it holds the %2 of an edge, and not a size.</source>
        <translation>Atenção ao nome “%1”: ele guarda o %2 de uma borda, e não um tamanho.</translation>
    </message>
    <message>
        <source>Mind the name “%1”: it holds the %2 of an edge.</source>
        <translation>Atenção ao nome “%1”: ele guarda o %2 de uma borda.</translation>
    </message>
    <message>
        <source>Of the four questions, the lab does not find these: %1.</source>
        <translation>Das quatro perguntas, o laboratório não encontra estas: %1.</translation>
    </message>
    <message>
        <source>More has to be asked beside %1.</source>
        <translation>Além de %1, falta testar mais alguma coisa.</translation>
    </message>
    <message>
        <source>Two branches each give the answer on their own, which acts as “or”. Both conditions have to hold.</source>
        <translation>Dois blocos do if dão a resposta, cada um por conta própria, e isso funciona como um “or”. As duas condições precisam ser verdadeiras.</translation>
    </message>
    <message>
        <source>The “elif” after it, and the answer between the two, then go.</source>
        <translation>Com isso, saem o “elif” seguinte e a resposta entre os dois.</translation>
    </message>
    <message>
        <source>Leave out the branch on line %1, and make the “elif” after it an “if”.</source>
        <translation>Tire o bloco que começa na linha %1 e troque o “elif” seguinte por “if”.</translation>
    </message>
    <message>
        <source>Leave out the branch on line %1.</source>
        <translation>Tire o bloco que começa na linha %1.</translation>
    </message>
    <message>
        <source>After that, your test is right, but asks more than it needs to.</source>
        <translation>Com isso, o seu teste fica certo, mas faz mais comparações do que precisa.</translation>
    </message>
    <message>
        <source>Mind the name “%1”: it is given a value from each rectangle, and keeps only the last.</source>
        <translation>Atenção ao nome “%1”: ele recebe um valor de cada retângulo e só guarda o último.</translation>
    </message>
    <message>
        <source>Your comparisons ask more than the four questions. Those four are enough, once each.</source>
        <translation>Seu código faz comparações a mais. Bastam as quatro perguntas, uma vez cada.</translation>
    </message>
    <message>
        <source>Check “%1”: its two edges, its sign, and what your code does when it holds.</source>
        <translation>Confira “%1”: as duas bordas, o sinal e o que o seu código faz quando essa comparação é verdadeira.</translation>
    </message>
    <message>
        <source>Not all of the four questions are asked yet.</source>
        <translation>Seu código ainda não faz todas as quatro perguntas.</translation>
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
    <message>
        <source>Point</source>
        <translation>Ponto</translation>
    </message>
    <message>
        <source>points</source>
        <translation>pontos</translation>
    </message>
    <message>
        <source>pointInCircle</source>
        <translation>ponto_no_circulo</translation>
    </message>
    <message>
        <source>pointInRectangle</source>
        <translation>ponto_no_retangulo</translation>
    </message>
    <message>
        <source>diameter</source>
        <translation>diametro</translation>
    </message>
    <message>
        <source>lastMouse</source>
        <translation>ultimo_mouse</translation>
    </message>
    <message>
        <source>collidesWith</source>
        <translation>colide_com</translation>
    </message>
    <message>
        <source>game</source>
        <translation>jogo</translation>
    </message>
    <message>
        <source>question</source>
        <translation>pergunta</translation>
    </message>
    <message>
        <source>others</source>
        <translation>outros</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>moedas</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>moeda</translation>
    </message>
    <message>
        <source>bullets</source>
        <translation>tiros</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>tiro</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>inimigo</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>parede</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>forma</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>formas</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravidade</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>wasHit</source>
        <translation>jaColidia</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>colidiu</translation>
    </message>
    <message>
        <source>gameOver</source>
        <translation>fimDeJogo</translation>
    </message>
    <message>
        <source>firstHit</source>
        <translation>primeiraColisao</translation>
    </message>
    <message>
        <source>collide</source>
        <translation>haColisao</translation>
    </message>
    <message>
        <source>backOut</source>
        <translation>recuar</translation>
    </message>
    <message>
        <source>out</source>
        <translation>saida</translation>
    </message>
    <message>
        <source>part</source>
        <translation>parte</translation>
    </message>
    <message>
        <source>moveATenth</source>
        <translation>moverUmDecimo</translation>
    </message>
    <message>
        <source>moveAndReact</source>
        <translation>moverEReagir</translation>
    </message>
    <message>
        <source>turnAtEdge</source>
        <translation>virarNaBorda</translation>
    </message>
    <message>
        <source>steer</source>
        <translation>controlar</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>aproximacao</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>quadrado</translation>
    </message>
    <message>
        <source>giveX</source>
        <translation>passaX</translation>
    </message>
    <message>
        <source>giveY</source>
        <translation>passaY</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marcados</translation>
    </message>
    <message>
        <source>without</source>
        <translation>sem</translation>
    </message>
    <message>
        <source>way</source>
        <translation>direcao</translation>
    </message>
    <message>
        <source>steered</source>
        <translation>controlado</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>noChao</translation>
    </message>
    <message>
        <source>pictureX%1</source>
        <translation>imagemX%1</translation>
    </message>
    <message>
        <source>pictureY%1</source>
        <translation>imagemY%1</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segmento</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>segmentos</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Poligono</translation>
    </message>
    <message>
        <source>polygons</source>
        <translation>poligonos</translation>
    </message>
    <message>
        <source>circleHitsSegment</source>
        <translation>circulo_colide_segmento</translation>
    </message>
    <message>
        <source>segmentsCross</source>
        <translation>segmentos_se_cruzam</translation>
    </message>
    <message>
        <source>pointOnSegment</source>
        <translation>ponto_no_segmento</translation>
    </message>
    <message>
        <source>circleHitsPolygon</source>
        <translation>circulo_colide_poligono</translation>
    </message>
    <message>
        <source>shadowsOverlap</source>
        <translation>sombras_se_sobrepoem</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>cantos</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>canto</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>eixo</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>eixos</translation>
    </message>
    <message>
        <source>axesOf</source>
        <translation>eixosDe</translation>
    </message>
    <message>
        <source>shadow</source>
        <translation>sombra</translation>
    </message>
    <message>
        <source>places</source>
        <translation>posicoes</translation>
    </message>
    <message>
        <source>along</source>
        <translation>aoLongo</translation>
    </message>
    <message>
        <source>aside</source>
        <translation>deLado</translation>
    </message>
    <message>
        <source>beyond</source>
        <translation>alem</translation>
    </message>
    <message>
        <source>sizeSquared</source>
        <translation>tamanhoAoQuadrado</translation>
    </message>
    <message>
        <source>nearEdge</source>
        <translation>pertoDaBorda</translation>
    </message>
    <message>
        <source>side</source>
        <translation>lado</translation>
    </message>
    <message>
        <source>leftOf</source>
        <translation>aEsquerda</translation>
    </message>
    <message>
        <source>rightOf</source>
        <translation>aDireita</translation>
    </message>
    <message>
        <source>corners%1</source>
        <translation>cantos%1</translation>
    </message>
    <message>
        <source>side%1</source>
        <translation>lado%1</translation>
    </message>
    <message>
        <source>startX%1</source>
        <translation>inicioX%1</translation>
    </message>
    <message>
        <source>startY%1</source>
        <translation>inicioY%1</translation>
    </message>
    <message>
        <source>endX%1</source>
        <translation>fimX%1</translation>
    </message>
    <message>
        <source>endY%1</source>
        <translation>fimY%1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>paredes</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>vivo</translation>
    </message>
    <message>
        <source>move</source>
        <translation>mover</translation>
    </message>
    <message>
        <source>overlapX</source>
        <translation>sobrepoe_x</translation>
    </message>
    <message>
        <source>overlapY</source>
        <translation>sobrepoe_y</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>separados</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>tela</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>relogio</translation>
    </message>
    <message>
        <source>font</source>
        <translation>fonte</translation>
    </message>
    <message>
        <source>running</source>
        <translation>rodando</translation>
    </message>
    <message>
        <source>event</source>
        <translation>evento</translation>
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
        <source>The distance is %1 more than the sum of the radii.</source>
        <translation>Falta andar %1 para encostar.</translation>
    </message>
    <message>
        <source>The distance is %1 less than the sum of the radii.</source>
        <translation>A distância é a soma dos raios menos %1.</translation>
    </message>
    <message>
        <source>The distance is %1 more than the radius.</source>
        <translation>Falta andar %1 para encostar.</translation>
    </message>
    <message>
        <source>The distance is %1 less than the radius.</source>
        <translation>A distância é o raio menos %1.</translation>
    </message>
    <message>
        <source>The circle&apos;s centre is in the rectangle.</source>
        <translation>O centro do círculo está no retângulo.</translation>
    </message>
    <message>
        <source>They overlap in x (by %1) and in y (by %2).</source>
        <translation>Eles se sobrepõem em x (%1) e em y (%2).</translation>
    </message>
    <message>
        <source>They overlap in x, but not in y.</source>
        <translation>Eles se sobrepõem em x, mas não em y.</translation>
    </message>
    <message>
        <source>They overlap in y, but not in x.</source>
        <translation>Eles se sobrepõem em y, mas não em x.</translation>
    </message>
    <message>
        <source>They overlap neither in x nor in y.</source>
        <translation>Eles não se sobrepõem nem em x nem em y.</translation>
    </message>
    <message>
        <source>The point is between the edges in x and in y.</source>
        <translation>O ponto está entre as bordas em x e em y.</translation>
    </message>
    <message>
        <source>The point&apos;s x fits, but its y does not.</source>
        <translation>O x do ponto está dentro, mas o y não.</translation>
    </message>
    <message>
        <source>The point&apos;s y fits, but its x does not.</source>
        <translation>O y do ponto está dentro, mas o x não.</translation>
    </message>
    <message>
        <source>Neither the point&apos;s x nor its y fits.</source>
        <translation>Nem o x nem o y do ponto estão dentro.</translation>
    </message>
    <message>
        <source>The points are not at the same place.</source>
        <translation>Os pontos não estão no mesmo lugar.</translation>
    </message>
    <message>
        <source>They just touch, and that counts.</source>
        <translation>Estão só encostados, e isso já é colisão.</translation>
    </message>
    <message>
        <source>They just touch, and that does not count.</source>
        <translation>Estão só encostados, e isso não é colisão.</translation>
    </message>
    <message>
        <source>They just meet in x, but there is a gap in y.</source>
        <translation>Em x eles se encostam, mas em y há um espaço.</translation>
    </message>
    <message>
        <source>They just meet in y, but there is a gap in x.</source>
        <translation>Em y eles se encostam, mas em x há um espaço.</translation>
    </message>
    <message>
        <source>They have no point in common.</source>
        <translation>Não há nenhum ponto em comum.</translation>
    </message>
    <message>
        <source>They overlap.</source>
        <translation>As formas se sobrepõem.</translation>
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
    <message>
        <source>for example %1</source>
        <translation>por exemplo, %1</translation>
    </message>
</context>
<context>
    <name>Write</name>
    <message>
        <source>This gives no yes or no. Compare two values with &lt;, &gt;, &lt;= or &gt;=.</source>
        <translation>Isso não dá sim nem não. Compare dois valores com &lt;, &gt;, &lt;= ou &gt;=.</translation>
    </message>
    <message>
        <source>The lab cannot work this out. Use the function&apos;s own names, numbers, + - * / and sqrt.</source>
        <translation>O laboratório não consegue calcular isso. Use as variáveis da função, números, + - * / e sqrt.</translation>
    </message>
    <message>
        <source>Try this line</source>
        <translation>Testar esta linha</translation>
    </message>
    <message>
        <source>The function has no “%1”. Use the names in the lines above.</source>
        <translation>A função não tem “%1”. Use os nomes das linhas acima.</translation>
    </message>
    <message>
        <source>The arrow is that long. Drag %1, and watch it follow.</source>
        <translation>A seta tem esse comprimento. Arraste %1 e veja como ela acompanha.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar a resposta</translation>
    </message>
    <message>
        <source>Type your line in the field first.</source>
        <translation>Digite primeiro a sua linha no campo.</translation>
    </message>
    <message>
        <source>The lesson&apos;s own line cannot be worked out. %1</source>
        <translation>Não dá para calcular a linha da própria lição. %1</translation>
    </message>
    <message>
        <source>This gives a yes or no, and the step asks for a number.</source>
        <translation>Isto dá sim ou não, e o passo pede um número.</translation>
    </message>
    <message>
        <source>Almost: it goes wrong only when edges meet exactly, as here. %1</source>
        <translation>Quase: só dá errado quando as bordas coincidem exatamente, como aqui. %1</translation>
    </message>
    <message>
        <source>Not yet. Look at the picture: there your line gives %1, and it should give %2.</source>
        <translation>Ainda não. Veja a figura: ali a sua linha dá %1, e deveria dar %2.</translation>
    </message>
    <message>
        <source>With the shapes where they are now: %1</source>
        <translation>Com as formas nesta posição: %1</translation>
    </message>
    <message>
        <source>In the purple places your line says yes. Drag %1 there.</source>
        <translation>Nos lugares roxos a sua linha diz sim. Arraste %1 até lá.</translation>
    </message>
    <message>
        <source>It has to work wherever the shapes are, so the lab has moved one. Now your line gives %1, and it should give %2.</source>
        <translation>Precisa valer em qualquer posição, por isso movi uma forma. Agora a sua linha dá %1, e deveria dar %2.</translation>
    </message>
</context>
</TS>
