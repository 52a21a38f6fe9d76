<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export a picture…</source>
        <translation>导出图片(&amp;E)…</translation>
    </message>
    <message>
        <source>Print a &amp;worksheet…</source>
        <translation>打印练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>Export as a &amp;test set…</source>
        <translation>导出为测试数据(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t the selection</source>
        <translation>剪切选区(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>调整大小(&amp;Z)…</translation>
    </message>
    <message>
        <source>R&amp;otate clockwise</source>
        <translation>顺时针旋转(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Flip left to right</source>
        <translation>左右翻转(&amp;F)</translation>
    </message>
    <message>
        <source>Flip top to &amp;bottom</source>
        <translation>上下翻转(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Previous maze</source>
        <translation>上一个迷宫(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next maze</source>
        <translation>下一个迷宫(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Title and notes…</source>
        <translation>标题和备注(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Add a maze…</source>
        <translation>添加迷宫(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate maze</source>
        <translation>创建迷宫副本(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete maze</source>
        <translation>删除迷宫(&amp;L)</translation>
    </message>
    <message>
        <source>Move maze &amp;up</source>
        <translation>上移迷宫(&amp;U)</translation>
    </message>
    <message>
        <source>Move maze do&amp;wn</source>
        <translation>下移迷宫(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>对拍(&amp;J)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Show the w&amp;hole maze</source>
        <translation>显示整个迷宫(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Follow the moves when zoomed in</source>
        <translation>放大时跟随移动(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>向上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>向下(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>向左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>向右(&amp;R)</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>文本(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;List of mazes</source>
        <translation>迷宫列表(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Timeline and drawing bar</source>
        <translation>时间轴和绘制栏(&amp;T)</translation>
    </message>
    <message>
        <source>Side &amp;panel</source>
        <translation>侧栏(&amp;P)</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>演示(&amp;E)</translation>
    </message>
    <message>
        <source>Hide &amp;answers</source>
        <translation>隐藏答案(&amp;A)</translation>
    </message>
    <message>
        <source>Show this a&amp;nswer</source>
        <translation>显示当前答案(&amp;N)</translation>
    </message>
    <message>
        <source>Same as the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Large</source>
        <translation>大(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Very large</source>
        <translation>特大(&amp;V)</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>减少动画(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step f&amp;orward</source>
        <translation>下一步(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;First step</source>
        <translation>跳到开头(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last step</source>
        <translation>跳到结尾(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减速(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加速(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>循环播放(&amp;R)</translation>
    </message>
    <message>
        <source>Time and memory &amp;limits…</source>
        <translation>时间和内存限制(&amp;L)…</translation>
    </message>
    <message>
        <source>The &amp;rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keyboard and mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About BooMoo</source>
        <translation>关于 BooMoo(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Copy as an image</source>
        <translation>复制为图片(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清空(&amp;C)</translation>
    </message>
    <message>
        <source>Tr&amp;y it</source>
        <translation>试玩(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Close in on the route</source>
        <translation>放大到路线(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Compact list of mazes</source>
        <translation>紧凑的迷宫列表(&amp;C)</translation>
    </message>
    <message>
        <source>Solve a&amp;gain</source>
        <translation>重新求解(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;top solving</source>
        <translation>停止求解(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Click there</source>
        <translation>点击该处(&amp;C)</translation>
    </message>
    <message>
        <source>Start my &amp;program…</source>
        <translation>开始写我的程序(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>AnswerHeadline</name>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln step(s) · states tried: %1</source>
        <translation>
            <numerusform>至少 %Ln 步 · 已尝试 %1 个状态</numerusform>
        </translation>
    </message>
    <message>
        <source>States tried: %1</source>
        <translation>已尝试 %1 个状态</translation>
    </message>
    <message>
        <source>Finish it in Draw</source>
        <translation>去“绘制”中补全</translation>
    </message>
</context>
<context>
    <name>BoardDiagram</name>
    <message>
        <source>a win, where she stops</source>
        <translation>获胜，就此停下</translation>
    </message>
    <message>
        <source>a dead end</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>not found yet</source>
        <translation>尚未找到</translation>
    </message>
    <message>
        <source>on the stack</source>
        <translation>在栈中</translation>
    </message>
    <message>
        <source>her way</source>
        <translation>她的路线</translation>
    </message>
    <message>
        <source>a paper to take next</source>
        <translation>接下来可踩的纸条</translation>
    </message>
    <message>
        <source>her range</source>
        <translation>活动范围</translation>
    </message>
    <message>
        <source>all boards of a layer</source>
        <translation>一层的全部棋盘</translation>
    </message>
    <message>
        <source>those that win</source>
        <translation>获胜的</translation>
    </message>
    <message>
        <source>Every board that she can write, by its number of letters. A line is one more paper.</source>
        <translation>她能写出的所有棋盘，按字母数分层。每条边表示多踩一张纸条。</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>字母数</translation>
    </message>
    <message>
        <source>boards</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>found</source>
        <translation>找到</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
</context>
<context>
    <name>CellNumbers</name>
    <message>
        <source>cell number</source>
        <translation>格子编号</translation>
    </message>
</context>
<context>
    <name>CowAnswer</name>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>no win</source>
        <translation>无法获胜</translation>
    </message>
    <message>
        <source>No winning board</source>
        <translation>没有获胜棋盘</translation>
    </message>
    <message>
        <source>No walk of the cow spells MOO.</source>
        <translation>奶牛怎么走都拼不出 MOO。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln 种棋盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning board(s)</source>
        <translation>
            <numerusform>%Ln 种获胜棋盘</numerusform>
        </translation>
    </message>
    <message>
        <source>The count is exact</source>
        <translation>这是精确计数</translation>
    </message>
</context>
<context>
    <name>CowEvidence</name>
    <message numerus="yes">
        <source>It adds %Ln board(s).</source>
        <translation>
            <numerusform>程序多算了 %Ln 种棋盘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It misses %Ln board(s).</source>
        <translation>
            <numerusform>程序漏算了 %Ln 种棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>added</source>
        <translation>多算</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>漏算</translation>
    </message>
    <message>
        <source>She cannot win here.</source>
        <translation>她在这里无法获胜。</translation>
    </message>
    <message>
        <source>She can win on these boards:</source>
        <translation>她的获胜棋盘有：</translation>
    </message>
    <message>
        <source>Some of the boards on which she can win:</source>
        <translation>她的部分获胜棋盘：</translation>
    </message>
</context>
<context>
    <name>CowLesson</name>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The cow walks over papers. M11 writes M in row 1, column 1 of a 3 × 3 board, if that square is empty. Once a row, column or diagonal reads MOO or OOM, she wins and stops. On how many different boards can she win?</source>
        <translation>奶牛会踩到纸条。M11 会在 3 × 3 棋盘的第 1 行第 1 列写下 M，除非那个方格已经有字母。一旦某一行、列或对角线正着或倒着读是 MOO，她就获胜并停下。她能在多少种不同的棋盘上获胜？</translation>
    </message>
    <message>
        <source>Walk with the arrow keys until she wins.</source>
        <translation>用方向键走，直到她获胜。</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The input gives the number of rows, and then the rows, with three characters for a cell. ### is wall, ... is floor, and BBB is the floor where she starts. A row has no spaces, so cin &gt;&gt; row reads it. Cell c is row.substr(3 * c, 3).</source>
        <translation>输入先给出行数，然后是各行，每个格子占三个字符。### 是墙，... 是空地，BBB 是她出发的空地。一行里没有空格，所以用 cin &gt;&gt; row 就能读入。第 c 个格子是 row.substr(3 * c, 3)。</translation>
    </message>
    <message>
        <source>Click Rules, at the top, to see a whole input.</source>
        <translation>点击上方的“规则”，查看一份完整的输入。</translation>
    </message>
    <message>
        <source>Cells and squares</source>
        <translation>格子与方格</translation>
    </message>
    <message>
        <source>The maze has cells, whose rows and columns count from 0, as in an array. The board has squares, which the papers count from 1. A program numbers the squares 0 to 8, row by row: a paper&apos;s is 3 × (row − 1) + (column − 1).</source>
        <translation>迷宫由格子组成，行列像数组一样从 0 数起。棋盘由方格组成，纸条上的行列从 1 数起。程序把方格逐行编号为 0 到 8，纸条对应的编号是 3 ×（行 − 1）+（列 − 1）。</translation>
    </message>
    <message>
        <source>Click the paper that writes on square number 2.</source>
        <translation>点击写在 2 号方格上的纸条。</translation>
    </message>
    <message>
        <source>For O13 that is 3 × 0 + 2. The paper itself lies on the cell (3, 1).</source>
        <translation>O13 的编号是 3 × 0 + 2。纸条本身在格子 (3, 1) 上。</translation>
    </message>
    <message>
        <source>The top row of the board has the squares 0, 1 and 2.</source>
        <translation>棋盘最上面一行是 0、1、2 号方格。</translation>
    </message>
    <message>
        <source>A state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>To win here she must come back to her first cell twice, each time with another board. So her cell alone does not say what can happen next. Her cell and her board together do, and we call the two a state.</source>
        <translation>在这里要获胜，她必须两次回到出发的格子，每次的棋盘都不同。所以只知道格子，并不能确定接下来会怎样；格子加上棋盘才能确定，我们把这两者合称为状态。</translation>
    </message>
    <message>
        <source>Press Space, and watch the board each time that she comes back.</source>
        <translation>按空格键，看看她每次回来时的棋盘。</translation>
    </message>
    <message>
        <source>Every board</source>
        <translation>所有棋盘</translation>
    </message>
    <message>
        <source>This picture, the graph, shows every board that she can write. Each line adds one letter. The tinted cells are her range: where she can go without changing the board. Each ringed paper at its edge leads to a new board.</source>
        <translation>这张图列出了她能写出的所有棋盘，每条线表示多写一个字母。染色的格子是她的活动范围，即不改变棋盘就能到达的地方。范围边上每张带圈的纸条都通向一个新棋盘。</translation>
    </message>
    <message>
        <source>Click boards in the graph, and compare their ranges.</source>
        <translation>点击图中的棋盘，比较它们的活动范围。</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>深度优先搜索</translation>
    </message>
    <message>
        <source>We need every state that she can reach, in any order. The function visit takes a state, and calls itself for each next state: up, down, left and right. The calls that have not returned yet are the stack. This is depth-first search.</source>
        <translation>我们需要她能到达的所有状态，顺序随意。函数 visit 接收一个状态，再按上、下、左、右对每个下一状态调用自己。还没有返回的调用构成栈。这就是深度优先搜索。</translation>
    </message>
    <message>
        <source>Click the cell that she enters first.</source>
        <translation>点击她最先进入的格子。</translation>
    </message>
    <message>
        <source>Above her is wall, so she goes down.</source>
        <translation>她的上方是墙，所以她向下走。</translation>
    </message>
    <message>
        <source>She tries up, down, left and right, in that order.</source>
        <translation>她依次尝试上、下、左、右。</translation>
    </message>
    <message>
        <source>Seen before</source>
        <translation>已经见过</translation>
    </message>
    <message>
        <source>She could walk back and forth for ever. So mark each state as seen before visiting it, the start too, and skip those that are marked. The same cell with another board is another state.</source>
        <translation>她可以永远来回走下去。所以访问每个状态之前先把它标记为见过，起点也一样，并跳过已标记的状态。同一个格子配上另一个棋盘，就是另一个状态。</translation>
    </message>
    <message>
        <source>Click the cell that she enters next.</source>
        <translation>点击她下一个进入的格子。</translation>
    </message>
    <message>
        <source>She was there with an empty board, but never with this one.</source>
        <translation>她来过那里，但那时棋盘是空的，不是现在这个。</translation>
    </message>
    <message>
        <source>Has she been on the cell above with this board?</source>
        <translation>她带着这个棋盘到过上面的格子吗？</translation>
    </message>
    <message>
        <source>Each board once</source>
        <translation>每个棋盘只算一次</translation>
    </message>
    <message>
        <source>When the board reads MOO she stops, so visit returns at once. Here she can win with the same board on two different cells. Those are two states, but one board. So collect the boards in a set, which keeps each once, and print its size.</source>
        <translation>棋盘读出 MOO 时她就停下，所以 visit 立刻返回。这里她可以在两个不同的格子上以同一个棋盘获胜。这是两个状态，却是同一个棋盘。所以要把获胜的棋盘放进集合（同一个只保留一份），最后输出集合的大小。</translation>
    </message>
    <message>
        <source>Press N for her first win, then the right arrow key for her second.</source>
        <translation>按 N 看她第一次获胜，再按右方向键看第二次。</translation>
    </message>
    <message>
        <source>A board as a number</source>
        <translation>把棋盘写成一个数</translation>
    </message>
    <message>
        <source>A square is empty, M or O. Write those as 00, 01 and 10, which is 0, 1 and 2 in two bits. Nine squares then take 18 bits, so a board fits in an int. Square 0 has the highest two bits, and the empty board is 0.</source>
        <translation>方格可以是空、M 或 O。把它们写成 00、01 和 10，也就是用两个二进制位表示 0、1、2。九个方格共 18 位，所以一个 int 就能存下棋盘。0 号方格占最高的两位，空棋盘就是 0。</translation>
    </message>
    <message>
        <source>Press the right arrow key, and watch the nine pairs of bits on the right.</source>
        <translation>按右方向键，观察右边的九对二进制位。</translation>
    </message>
    <message>
        <source>Reading a square</source>
        <translation>读一个方格</translation>
    </message>
    <message>
        <source>Square k has 2 × (8 − k) bits to its right. Shifting the board right by that many brings its two bits to the end, and &amp; 3 clears all the others. So its letter is (board &gt;&gt; 2 * (8 - k)) &amp; 3.</source>
        <translation>k 号方格的右边有 2 ×（8 − k）位。把棋盘右移这么多位，它的两位就到了最后，再用 &amp; 3 清掉其余各位。所以它的字母是 (board &gt;&gt; 2 * (8 - k)) &amp; 3。</translation>
    </message>
    <message>
        <source>Find the bits of square 2, and count the 12 bits to their right.</source>
        <translation>找到 2 号方格的两位，数一数它们右边的 12 位。</translation>
    </message>
    <message>
        <source>Writing a square</source>
        <translation>写一个方格</translation>
    </message>
    <message>
        <source>A paper writes only if its square reads 0. Then shift its letter left to that place, and add it with a bitwise or: board | (letter &lt;&lt; 2 * (8 - k)). Pass the new board to the next call, so that nothing has to be undone.</source>
        <translation>只有方格的值是 0 时，纸条才会写字。这时把字母左移到那个位置，再按位或上去：board | (letter &lt;&lt; 2 * (8 - k))。把新棋盘传给下一次调用，就不需要撤销任何东西。</translation>
    </message>
    <message>
        <source>Press the right arrow key, and see which two bits change.</source>
        <translation>按右方向键，看看是哪两位变了。</translation>
    </message>
    <message>
        <source>The test for a line</source>
        <translation>判断是否连成一线</translation>
    </message>
    <message>
        <source>A board has eight lines. The rows are the squares 012, 345 and 678, the columns 036, 147 and 258, and the diagonals 048 and 246. Keep them in an array. A line wins if it reads M, O, O or O, O, M.</source>
        <translation>棋盘有八条线。三行是方格 012、345、678，三列是 036、147、258，两条对角线是 048 和 246。把它们存进数组。一条线读出 M、O、O 或 O、O、M 就算获胜。</translation>
    </message>
    <message>
        <source>Press N for a win, and find 01, 10, 10 in its bits.</source>
        <translation>按 N 看一次获胜，并在二进制位中找到 01、10、10。</translation>
    </message>
    <message>
        <source>A state in 28 bits</source>
        <translation>用 28 位表示状态</translation>
    </message>
    <message>
        <source>Her row and her column are below 32, so each takes 5 bits. A state is then the number row &lt;&lt; 23 | column &lt;&lt; 18 | board. A vector&lt;bool&gt; keeps one bit for each of the 1 &lt;&lt; 28 numbers, which is 32 MiB. That is the table seen.</source>
        <translation>她的行和列都小于 32，所以各占 5 位。一个状态就是整数 row &lt;&lt; 23 | column &lt;&lt; 18 | board。vector&lt;bool&gt; 为这 1 &lt;&lt; 28 个数各存一位，共 32 MiB。这就是标记表 seen。</translation>
    </message>
    <message>
        <source>Press the right arrow key, and watch her row and column.</source>
        <translation>按右方向键，观察她的行和列。</translation>
    </message>
    <message>
        <source>How deep it goes</source>
        <translation>递归有多深</translation>
    </message>
    <message>
        <source>No state is on the stack twice, and a board only gains letters. So the stack holds at most 10 boards, each with at most 23 × 23 cells: 5,290 calls. That is no trouble for C++. Python stops at 1,000 unless you raise its limit.</source>
        <translation>同一个状态不会在栈里出现两次，而棋盘上的字母只增不减。所以栈里最多有 10 种棋盘，每种最多配 23 × 23 个格子，共 5,290 层调用。这对 C++ 不成问题。Python 默认只允许 1,000 层，需要调高限制。</translation>
    </message>
    <message>
        <source>Press Space, and watch the depth of the stack on the right.</source>
        <translation>按空格键，观察右边栈的深度。</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>为什么不行？</translation>
    </message>
    <message>
        <source>A board can read MOO and still not count, because she stops at her first win. If your program counts too many boards, ask BooMoo about one of them.</source>
        <translation>一个棋盘即使能读出 MOO 也可能不算，因为她第一次获胜就会停下。如果你的程序数出的棋盘太多，可以拿其中一个来问 BooMoo。</translation>
    </message>
    <message>
        <source>Type MOO, five dots and M into the field on the right.</source>
        <translation>在右边的输入框里输入 MOO、五个点和 M。</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>Read the maze, and find BBB. Mark her start with the empty board, visit it, and print the size of the set of wins. The border is always wall, so she never leaves the array. That is all that the contest needs.</source>
        <translation>读入迷宫并找到 BBB。把起点和空棋盘标记为见过，访问它，最后输出获胜棋盘集合的大小。边界总是墙，所以她不会走出数组。这就是通过这道题所需的全部。</translation>
    </message>
    <message>
        <source>Write it, and let Judge test it.</source>
        <translation>把它写出来，让“对拍”来测试。</translation>
    </message>
</context>
<context>
    <name>CowPuzzle</name>
    <message>
        <source>The cow</source>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>“Maze Tac Toe”, USACO 2021 US Open</source>
        <translation>“Maze Tac Toe”，USACO 2021 US Open</translation>
    </message>
    <message>
        <source>Each paper that she steps on writes its M or O on a tic-tac-toe board, unless that square is filled. She wins, and stops, once a row, column or diagonal reads MOO either way. On how many boards can she win?</source>
        <translation>奶牛踩到纸条，就把上面的 M 或 O 写到井字棋盘上，除非该棋格已有字母。一旦某行、某列或某条对角线正着或倒着读是 MOO，她就获胜并停下。她获胜时的棋盘有多少种？</translation>
    </message>
    <message>
        <source>A program reads the side, then rows of three characters a cell (### is wall, ... floor, BBB the cow, M12 a paper for row 1, column 2 of the board). It prints the number of boards.</source>
        <translation>程序先读入边长，再读入迷宫各行，每个格子占三个字符（### 是墙，... 是空地，BBB 是奶牛，M12 是对应棋盘第 1 行第 2 列的纸条）。输出获胜棋盘的种数。</translation>
    </message>
    <message>
        <source>First moo</source>
        <translation>第一声哞</translation>
    </message>
    <message>
        <source>Three papers spell one word.</source>
        <translation>三张纸条拼出一个词。</translation>
    </message>
    <message>
        <source>First come</source>
        <translation>先到先得</translation>
    </message>
    <message>
        <source>The first letter in a square stays.</source>
        <translation>棋格只保留最先写下的字母。</translation>
    </message>
    <message>
        <source>Detours</source>
        <translation>绕点远路</translation>
    </message>
    <message>
        <source>Each extra letter makes a new board.</source>
        <translation>每多写一个字母，就是一种新棋盘。</translation>
    </message>
    <message>
        <source>Spoiled</source>
        <translation>全搞砸了</translation>
    </message>
    <message>
        <source>One paper in the way stops every win.</source>
        <translation>一张纸条挡路，怎么走都赢不了。</translation>
    </message>
    <message>
        <source>Toll gates</source>
        <translation>收费站</translation>
    </message>
    <message>
        <source>Fill a square first, and its paper writes nothing.</source>
        <translation>先填上棋格，对应的纸条就写不进去了。</translation>
    </message>
    <message>
        <source>The big meadow</source>
        <translation>大牧场</translation>
    </message>
    <message>
        <source>She can win on thousands of boards.</source>
        <translation>她的获胜棋盘有好几千种。</translation>
    </message>
    <message>
        <source>the cow&apos;s start</source>
        <translation>奶牛的起点</translation>
    </message>
    <message>
        <source>paper %1, which writes %2 in board row %3, column %4</source>
        <translation>纸条 %1（在棋盘第 %3 行第 %4 列写 %2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning board(s)</source>
        <translation>
            <numerusform>%Ln 种获胜棋盘</numerusform>
        </translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>Click where the cow starts. Drag her to move her; right-click deletes her.</source>
        <translation>点击放置奶牛的起点。拖动可移动，右键可删除。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸条</translation>
    </message>
    <message>
        <source>Click to lay it. Drag a paper to move it; right-click deletes it.</source>
        <translation>点击放置纸条。拖动可移动，右键可删除。</translation>
    </message>
    <message>
        <source>--board: &apos;%1&apos; is not a winning board: nine of M, O and a dot, row by row</source>
        <translation>--board：“%1”不是获胜棋盘：应逐行写出九个字符，每个是 M、O 或英文句点</translation>
    </message>
    <message>
        <source>--board: the cow cannot make %1 in this maze</source>
        <translation>--board：奶牛在这个迷宫中写不出 %1</translation>
    </message>
    <message>
        <source>The cow starts with an empty tic-tac-toe board. She walks up, down, left or right on the white cells, and may visit a cell many times.</source>
        <translation>奶牛带着一个空的井字棋盘出发。她在白色格子上向上、下、左、右走，同一个格子可以走很多次。</translation>
    </message>
    <message>
        <source>When she steps on a paper, she must write its letter on the board. The paper M12 means: write M in row 1 (the top), column 2 (the middle).</source>
        <translation>踩到纸条时，她必须把纸条上的字母写到棋盘上。纸条 M12 表示：在第 1 行（最上面）、第 2 列（中间）写 M。</translation>
    </message>
    <message>
        <source>If that square has a letter already, she writes nothing.</source>
        <translation>如果那个方格已经有字母，她就什么也不写。</translation>
    </message>
    <message>
        <source>She wins as soon as a row, a column or a diagonal reads MOO, forwards or backwards. Then she stops.</source>
        <translation>只要某一行、某一列或某条对角线正着或反着读是 MOO，她就获胜，并且停下。</translation>
    </message>
    <message>
        <source>Each new walk begins with an empty board. Draw every different board on which she can win, and count them. You may need more or fewer boards than are printed.</source>
        <translation>每次重新走都从空棋盘开始。画出她能获胜的每一种不同的棋盘，并数一数。需要的棋盘可能比印出来的多，也可能少。</translation>
    </message>
    <message>
        <source>She can win on ________ boards.</source>
        <translation>她能在 ________ 种棋盘上获胜。</translation>
    </message>
    <message numerus="yes">
        <source>The key shows only %Ln board(s).</source>
        <translation>
            <numerusform>答案只列出 %Ln 个棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>The side is 3 to 25 cells, and the border is wall. A run may take 2 s and 256 MiB.</source>
        <translation>边长为 3 到 25 格，边界是墙。每次运行限时 2 秒，内存 256 MiB。</translation>
    </message>
</context>
<context>
    <name>DepthChart</name>
    <message>
        <source>States expanded at each depth</source>
        <translation>各深度扩展的状态数</translation>
    </message>
    <message>
        <source>steps from the start</source>
        <translation>距起点的步数</translation>
    </message>
</context>
<context>
    <name>DepthFirstTrack</name>
    <message>
        <source>Line %1 of %2</source>
        <translation>已执行 %1 / %2 行</translation>
    </message>
    <message>
        <source>State %1 of %2</source>
        <translation>状态 %1 / %2</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>棋盘 %1 / %2</translation>
    </message>
    <message>
        <source>the stack&apos;s cells</source>
        <translation>栈中的格子</translation>
    </message>
    <message>
        <source>The start is her cell and an empty board. From each new state she tries up, down, left and right.</source>
        <translation>初始状态是她的起点加上空棋盘。每到一个新状态，她依次尝试上、下、左、右。</translation>
    </message>
    <message>
        <source>Every way has been tried: the count is complete.</source>
        <translation>所有走法都已试过，计数完成。</translation>
    </message>
    <message>
        <source>She tries the cell above.</source>
        <translation>她尝试上方的格子。</translation>
    </message>
    <message>
        <source>She tries the cell below.</source>
        <translation>她尝试下方的格子。</translation>
    </message>
    <message>
        <source>She tries the cell to the left.</source>
        <translation>她尝试左边的格子。</translation>
    </message>
    <message>
        <source>She tries the cell to the right.</source>
        <translation>她尝试右边的格子。</translation>
    </message>
    <message>
        <source>She has been on that cell with that board before: skip it.</source>
        <translation>她曾带着同样的棋盘到过那个格子：跳过。</translation>
    </message>
    <message>
        <source>She has never been on that cell with that board.</source>
        <translation>她还没有带着这种棋盘到过那个格子。</translation>
    </message>
    <message>
        <source>The state is marked, so that it is visited only once.</source>
        <translation>把该状态标记为已访问，保证只访问一次。</translation>
    </message>
    <message>
        <source>She goes there. The state is now on top of the stack.</source>
        <translation>她走了过去。该状态现在位于栈顶。</translation>
    </message>
    <message>
        <source>The board reads MOO.</source>
        <translation>棋盘上有 MOO。</translation>
    </message>
    <message>
        <source>No line reads MOO.</source>
        <translation>还没有连成 MOO。</translation>
    </message>
    <message>
        <source>A new winning board. A win ends the walk, so she goes back.</source>
        <translation>一种新的获胜棋盘。获胜后不能再走，于是回溯。</translation>
    </message>
    <message>
        <source>That board is in the set already, so the count stays. She goes back.</source>
        <translation>这种棋盘已在集合中，计数不变。回溯。</translation>
    </message>
    <message>
        <source>Every way from here is tried. She goes back, to the board without her last letter.</source>
        <translation>这里的走法都已试过。回溯，并擦掉最后写下的字母。</translation>
    </message>
    <message>
        <source>Every way from here is tried, so she goes back.</source>
        <translation>这里的走法都已试过，于是回溯。</translation>
    </message>
    <message>
        <source>%1 But that board is counted already.</source>
        <translation>%1不过这种棋盘已经算过了。</translation>
    </message>
</context>
<context>
    <name>Drawer</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>观看</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>--export: the name must end in .png, .svg or .gif</source>
        <translation>--export：文件名必须以 .png、.svg 或 .gif 结尾</translation>
    </message>
    <message>
        <source>--theme: &apos;%1&apos; is not light, dark or print</source>
        <translation>--theme：应为 light、dark 或 print，而不是“%1”</translation>
    </message>
    <message>
        <source>--export needs one FILE of mazes</source>
        <translation>--export 需要一个迷宫文件（FILE）</translation>
    </message>
    <message>
        <source>--step: a GIF shows every step</source>
        <translation>--step：GIF 会显示每一步，不能指定某一步</translation>
    </message>
    <message>
        <source>--view %1 needs a finished maze</source>
        <translation>--view %1 需要已完成的迷宫</translation>
    </message>
    <message>
        <source>there is not enough memory for this picture</source>
        <translation>内存不足，无法生成这张图片</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>--%1: &apos;%2&apos; is not a number from %3 to %4</source>
        <translation>--%1：应为 %3 到 %4 之间的数，而不是“%2”</translation>
    </message>
    <message>
        <source>--view: &apos;%1&apos; is not answer, maze, search or states</source>
        <translation>--view：应为 answer、maze、search 或 states，而不是“%1”</translation>
    </message>
    <message>
        <source>--by: &apos;%1&apos; is not line, state, layer or board</source>
        <translation>--by：应为 line、state、layer 或 board，而不是“%1”</translation>
    </message>
    <message>
        <source>--%1 does not go with --view %2</source>
        <translation>--%1 不能与 --view %2 同时使用</translation>
    </message>
    <message>
        <source>--%1 is for the other puzzle: %2</source>
        <translation>--%1 只适用于另一道题：%2</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>As shown</source>
        <translation>当前画面</translation>
    </message>
    <message>
        <source>Maze only</source>
        <translation>仅迷宫</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>&amp;Caption</source>
        <translation>图注(&amp;C)</translation>
    </message>
    <message>
        <source>The caption&apos;s title</source>
        <translation>图注的标题</translation>
    </message>
    <message>
        <source>&amp;From step</source>
        <translation>起始步(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To step</source>
        <translation>结束步(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source> steps a second</source>
        <translation> 步/秒</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 像素。</translation>
    </message>
    <message numerus="yes">
        <source>It plays %Ln step(s).</source>
        <translation>
            <numerusform>共播放 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>It shows step %1.</source>
        <translation>显示第 %1 步。</translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation>内存不足，无法生成这张图片。</translation>
    </message>
    <message>
        <source>S&amp;how the step</source>
        <translation>显示步数(&amp;H)</translation>
    </message>
</context>
<context>
    <name>Fact</name>
    <message>
        <source>The time limit of {seconds} s was reached.</source>
        <translation>已达到 {seconds} 秒的时间限制。</translation>
    </message>
    <message>
        <source>The memory limit of {0} MiB was reached.</source>
        <translation>已达到 {0} MiB 的内存限制。</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>计算机内存已耗尽。</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>The maze has no ghost.</source>
        <translation>迷宫中没有鬼。</translation>
    </message>
    <message>
        <source>A side is past the limit of {0 cell}.</source>
        <translation>边长超过了 {0} 格的限制。</translation>
    </message>
    <message>
        <source>Each ghost needs a letter of its own, from a to z.</source>
        <translation>每个鬼都要有自己的字母（a 到 z），不能重复。</translation>
    </message>
    <message>
        <source>Ghost {text} has no goal.</source>
        <translation>鬼 {text} 没有终点。</translation>
    </message>
    <message>
        <source>Goal {TEXT} has no ghost.</source>
        <translation>终点 {TEXT} 没有对应的鬼。</translation>
    </message>
    <message>
        <source>Ghost {text} has its start or its goal in a wall.</source>
        <translation>鬼 {text} 的起点或终点在墙里。</translation>
    </message>
    <message>
        <source>Ghost {text} shares its start or its goal with another ghost.</source>
        <translation>鬼 {text} 的起点或终点与另一个鬼的重合。</translation>
    </message>
    <message>
        <source>The maze has no cow (BBB).</source>
        <translation>迷宫中没有奶牛（BBB）。</translation>
    </message>
    <message>
        <source>The cow must start on the floor, and not on a paper.</source>
        <translation>奶牛的起点必须在空地上，且不能在纸条上。</translation>
    </message>
    <message>
        <source>A cow maze must be square, with a side of at most {0 cell}.</source>
        <translation>奶牛迷宫必须是正方形，边长最多为 {0} 格。</translation>
    </message>
    <message>
        <source>The paper at row {row}, column {column} must lie on the floor and write M or O in one of the 9 squares.</source>
        <translation>第 {row} 行第 {column} 列的纸条必须放在空地上，并且在 9 个棋格之一写 M 或 O。</translation>
    </message>
    <message>
        <source>Walls cut ghost {text} off from goal {TEXT}.</source>
        <translation>鬼 {text} 和终点 {TEXT} 被墙隔开了。</translation>
    </message>
    <message>
        <source>Ghosts {letters} cannot get past each other.</source>
        <translation>鬼 {letters} 无法彼此错开。</translation>
    </message>
    <message>
        <source>The contest allows 3 ghosts, and this maze has {0}.</source>
        <translation>原题最多允许 3 个鬼，而这个迷宫有 {0} 个。</translation>
    </message>
    <message>
        <source>In the contest, the ghosts are named from a, with no letter left out.</source>
        <translation>原题中，鬼从 a 开始依次命名，不跳过字母。</translation>
    </message>
    <message>
        <source>In the contest, no goal lies under a start.</source>
        <translation>原题中，终点不会与起点重合。</translation>
    </message>
    <message>
        <source>The contest allows sides of 4 to 16, and this maze is {0} × {1}.</source>
        <translation>原题要求边长为 4 到 16，而这个迷宫是 {0} × {1}。</translation>
    </message>
    <message>
        <source>The contest allows a side of 3 to 25, and this maze has {0}.</source>
        <translation>原题要求边长为 3 到 25，而这个迷宫的边长是 {0}。</translation>
    </message>
    <message>
        <source>The contest needs a border of wall. It is open at row {row}, column {column}.</source>
        <translation>原题要求四周都是墙，而第 {row} 行第 {column} 列有缺口。</translation>
    </message>
    <message>
        <source>The contest needs the floor in one piece, not {0}. One is cut off at row {row}, column {column}.</source>
        <translation>原题要求空地连通，而这里有 {0} 个连通块。第 {row} 行第 {column} 列的那块被隔开了。</translation>
    </message>
    <message>
        <source>The contest needs the walls in one piece, not {0}. One is cut off at row {row}, column {column}.</source>
        <translation>原题要求墙连通，而这里有 {0} 个连通块。第 {row} 行第 {column} 列的那块被隔开了。</translation>
    </message>
    <message>
        <source>The contest needs a wall in every 2 × 2 block. The block at row {row}, column {column} has none.</source>
        <translation>原题要求每个 2 × 2 区域内都有墙，而第 {row} 行第 {column} 列处的区域没有。</translation>
    </message>
    <message>
        <source>The contest allows {0 maze} in a file, and this file has {1}.</source>
        <translation>原题的一个文件最多有 {0} 个迷宫，而这个文件有 {1} 个。</translation>
    </message>
    <message>
        <source>The judge reads plain ASCII, with no byte order mark.</source>
        <translation>评测系统只读取纯 ASCII 文本，不能带字节顺序标记（BOM）。</translation>
    </message>
    <message>
        <source>The judge reads lines that end in LF alone, not in CR.</source>
        <translation>评测系统要求每行只以 LF 结尾，不能有 CR。</translation>
    </message>
    <message>
        <source>The last line has no line end.</source>
        <translation>最后一行缺少换行符。</translation>
    </message>
    <message>
        <source>The file must end with the line 0 0 0.</source>
        <translation>文件必须以一行 0 0 0 结尾。</translation>
    </message>
    <message>
        <source>The judge reads no title or notes.</source>
        <translation>评测系统不接受标题和备注。</translation>
    </message>
    <message>
        <source>Nothing may follow the end of the input, not even an empty line.</source>
        <translation>输入结束后不能再有任何内容，空行也不行。</translation>
    </message>
    <message>
        <source>For the judge, this line must be exactly “{text}”.</source>
        <translation>评测系统要求这一行与“{text}”完全一致。</translation>
    </message>
    <message>
        <source>The plan moves {0 ghost}, but the maze has {1}.</source>
        <translation>方案中有 {0} 个鬼，而迷宫中有 {1} 个。</translation>
    </message>
    <message>
        <source>This plan would be legal with x and y swapped. A line for a step has (x,y), where x is the column. A line for an agent has (row,column).</source>
        <translation>把 x 和 y 对调后这个方案才合法。每步一行的格式用 (x,y)，其中 x 是列；每个智能体一行的格式用 (行,列)。</translation>
    </message>
    <message>
        <source>The plan does not place every ghost at every step.</source>
        <translation>方案没有给出每个鬼在每一步的位置。</translation>
    </message>
    <message>
        <source>Ghost {text} begins at row {row}, column {column}, which is not its start.</source>
        <translation>鬼 {text} 从第 {row} 行第 {column} 列出发，但那不是它的起点。</translation>
    </message>
    <message>
        <source>Ghost {text} walks into the wall at row {row}, column {column}.</source>
        <translation>鬼 {text} 撞上了第 {row} 行第 {column} 列的墙。</translation>
    </message>
    <message>
        <source>Ghost {text} walks out of the maze, to row {row}, column {column}.</source>
        <translation>鬼 {text} 走出迷宫，到了第 {row} 行第 {column} 列。</translation>
    </message>
    <message>
        <source>Ghost {text} jumps from row {row}, column {column} to row {toRow}, column {toColumn}.</source>
        <translation>鬼 {text} 从第 {row} 行第 {column} 列跳到了第 {toRow} 行第 {toColumn} 列。</translation>
    </message>
    <message>
        <source>Ghost {text} ends at row {row}, column {column}, which is not its goal.</source>
        <translation>鬼 {text} 最后停在第 {row} 行第 {column} 列，但那不是它的终点。</translation>
    </message>
    <message>
        <source>Ghosts {letters} meet at row {row}, column {column}.</source>
        <translation>鬼 {letters} 在第 {row} 行第 {column} 列相撞。</translation>
    </message>
    <message>
        <source>Ghosts {letters} trade places.</source>
        <translation>鬼 {letters} 交换了位置。</translation>
    </message>
    <message>
        <source>The walk does not begin at the cow.</source>
        <translation>路线不是从奶牛的起点开始的。</translation>
    </message>
    <message>
        <source>The walk goes on after the win at step {0}.</source>
        <translation>第 {0} 步已经获胜，路线却还在继续。</translation>
    </message>
    <message>
        <source>Step {0} goes into the wall at row {row}, column {column}.</source>
        <translation>第 {0} 步撞上了第 {row} 行第 {column} 列的墙。</translation>
    </message>
    <message>
        <source>Step {0} is not a move of one cell.</source>
        <translation>第 {0} 步不是恰好移动一格。</translation>
    </message>
    <message>
        <source>The walk makes {text}, which is not the board that was asked for.</source>
        <translation>这条路线写出的是 {text}，不是所要求的棋盘。</translation>
    </message>
    <message>
        <source>The board {text} does not win.</source>
        <translation>棋盘 {text} 不是获胜棋盘。</translation>
    </message>
    <message>
        <source>A generated ghost maze has sides of {0} to {1}.</source>
        <translation>生成鬼迷宫时，边长须为 {0} 到 {1}。</translation>
    </message>
    <message>
        <source>A maze has 1 to {0 ghost}.</source>
        <translation>一个迷宫可以有 1 到 {0} 个鬼。</translation>
    </message>
    <message>
        <source>A generated cow maze is square, with a side of {0} to {1}.</source>
        <translation>生成的奶牛迷宫是正方形，边长须为 {0} 到 {1}。</translation>
    </message>
    <message>
        <source>The answer to aim at must be from {0} to {1}.</source>
        <translation>指定的答案必须在 {0} 到 {1} 之间。</translation>
    </message>
    <message>
        <source>No maze with the answer {0} was found. This is the nearest, with {1}.</source>
        <translation>没有找到答案为 {0} 的迷宫。这是最接近的一个，答案为 {1}。</translation>
    </message>
    <message>
        <source>There is no room for {0 ghost} in a maze of {1} × {2}. Choose a larger maze or fewer ghosts.</source>
        <translation>{1} × {2} 的迷宫放不下 {0} 个鬼。请加大迷宫或减少鬼的个数。</translation>
    </message>
    <message>
        <source>This text is not part of a maze, and was skipped: “{text}”</source>
        <translation>这段文本不属于迷宫，已跳过：“{text}”</translation>
    </message>
    <message>
        <source>There are more notes like these.</source>
        <translation>还有更多类似的情况。</translation>
    </message>
    <message>
        <source>There is no header line, so the rows were read as one ghost maze of {0} × {1}.</source>
        <translation>缺少首行，已把这些行读作一个 {0} × {1} 的鬼迷宫。</translation>
    </message>
    <message>
        <source>There is no header line, so the rows were read as one cow maze of {0} × {1}.</source>
        <translation>缺少首行，已把这些行读作一个 {0} × {1} 的奶牛迷宫。</translation>
    </message>
    <message>
        <source>Lower-case letters were read as capitals.</source>
        <translation>小写字母已按大写读入。</translation>
    </message>
    <message>
        <source>Some bytes are not UTF-8, as in a file saved as GBK or ANSI, so they may be misread. Save the file as UTF-8 in a text editor, and open it again.</source>
        <translation>有些字节不是 UTF-8 编码（例如文件以 GBK 或 ANSI 编码保存），可能会被读错。请用文本编辑器把文件保存为 UTF-8，再重新打开。</translation>
    </message>
    <message>
        <source>The scenario gives another size than its map has. The map&apos;s size, {0} × {1}, was used.</source>
        <translation>场景给出的大小与地图不符，已采用地图的大小 {0} × {1}。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {0} MiB.</source>
        <translation>文件大小超过了 {0} MiB 的限制。</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file.</source>
        <translation>内存不足，无法读取这个文件。</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>没有任何文本。</translation>
    </message>
    <message>
        <source>This is not a text file. A maze is plain text.</source>
        <translation>这不是文本文件。迷宫应为纯文本。</translation>
    </message>
    <message>
        <source>The text holds no maze. A ghost maze begins with its width, height and number of ghosts, and a cow maze with its side. BooMoo also reads Moving AI maps and scenarios, and the plans of LaCAM, EECBS and MAPF-LNS2.</source>
        <translation>文本中没有迷宫。鬼迷宫以宽、高和鬼的个数开头，奶牛迷宫以边长开头。BooMoo 也能读取 Moving AI 的地图和场景，以及 LaCAM、EECBS 和 MAPF-LNS2 的方案。</translation>
    </message>
    <message>
        <source>This is a Moving AI scenario. Open it as a file, so that its map can be found.</source>
        <translation>这是 Moving AI 场景。请以文件形式打开，这样才能找到它的地图。</translation>
    </message>
    <message>
        <source>This is a plan, not a maze.</source>
        <translation>这是方案，不是迷宫。</translation>
    </message>
    <message>
        <source>The lines begin with line numbers. Copy the text again without them.</source>
        <translation>每行开头带有行号。请去掉行号后重新复制。</translation>
    </message>
    <message>
        <source>The file is past the limit of {0 maze}.</source>
        <translation>文件超过了 {0} 个迷宫的限制。</translation>
    </message>
    <message>
        <source>Ghost mazes and cow mazes are mixed. A file holds one kind of puzzle.</source>
        <translation>鬼迷宫和奶牛迷宫混在了一起。一个文件只能存放同一道题的迷宫。</translation>
    </message>
    <message>
        <source>This maze comes after the 0 0 0 on line {#0}, which ends the file. Move that line to the end.</source>
        <translation>这个迷宫位于第 {#0} 行的 0 0 0 之后，而那一行表示文件结束。请把那一行移到末尾。</translation>
    </message>
    <message>
        <source>This is not the header line that the rows below need. A ghost maze begins with its width, height and number of ghosts, and a cow maze with its side.</source>
        <translation>这不是下面各行所需的首行。鬼迷宫以宽、高和鬼的个数开头，奶牛迷宫以边长开头。</translation>
    </message>
    <message>
        <source>A line that places a goal must come right after the rows of its maze.</source>
        <translation>指定终点位置的行必须紧跟在所属迷宫的各行之后。</translation>
    </message>
    <message>
        <source>This row is one too many for the {0} × {1} maze on line {#2}. Correct its header line, or give the next maze one of its own.</source>
        <translation>对第 {#2} 行的 {0} × {1} 迷宫来说，这一行是多余的。请修改它的首行，或给下一个迷宫加上首行。</translation>
    </message>
    <message>
        <source>This line is as wide as the maze next to it, so it may be a row. Give the maze a header line, or put an empty line between them.</source>
        <translation>这一行与相邻的迷宫等宽，可能是迷宫的一行。请给迷宫加上首行，或在两者之间加一个空行。</translation>
    </message>
    <message>
        <source>This line holds only spaces and is as wide as a row. Write a row of floor as dots, or remove the line.</source>
        <translation>这一行只有空格，且与迷宫等宽。整行空地请用英文句点表示，否则请删除这一行。</translation>
    </message>
    <message>
        <source>This maze is past the size limit of {0 cell} on each side.</source>
        <translation>这个迷宫的边长超过了 {0} 格的限制。</translation>
    </message>
    <message>
        <source>The byte {text} is not UTF-8. Save the file as UTF-8.</source>
        <translation>字节 {text} 不是 UTF-8 编码。请把文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The width must be from 1 to {0}, not “{text}”.</source>
        <translation>宽度必须在 1 到 {0} 之间，不能是“{text}”。</translation>
    </message>
    <message>
        <source>The height must be from 1 to {0}, not “{text}”.</source>
        <translation>高度必须在 1 到 {0} 之间，不能是“{text}”。</translation>
    </message>
    <message>
        <source>The number of ghosts must be from 0 to {0}, not “{text}”.</source>
        <translation>鬼的个数必须在 0 到 {0} 之间，不能是“{text}”。</translation>
    </message>
    <message>
        <source>The width and the height look swapped. For these rows, the header line is “{#0} {#1} {#2}”.</source>
        <translation>宽和高似乎写反了。按这些行来看，首行应为“{#0} {#1} {#2}”。</translation>
    </message>
    <message>
        <source>The header line says {0 row}, but the maze has {1}.</source>
        <translation>首行写的是 {0} 行，而迷宫有 {1} 行。</translation>
    </message>
    <message>
        <source>The header line says {0 ghost}, but the maze has letters for {1}.</source>
        <translation>首行写的是 {0} 个鬼，而迷宫中的字母对应 {1} 个。</translation>
    </message>
    <message>
        <source>This row has {0 cell}, not {1}.</source>
        <translation>这一行有 {0} 格，应为 {1} 格。</translation>
    </message>
    <message>
        <source>This row has {0 cell}, not {1}. Spaces at the ends of a row do not count, so write floor there as dots.</source>
        <translation>这一行有 {0} 格，应为 {1} 格。每行两端的空格不计入，那里的空地请用英文句点表示。</translation>
    </message>
    <message>
        <source>This row has {0 cell}, not {1}. Copying may have dropped some spaces, so copy it again as plain text.</source>
        <translation>这一行有 {0} 格，应为 {1} 格。复制时可能丢了空格，请以纯文本重新复制。</translation>
    </message>
    <message>
        <source>There is a tab inside this row. Write a space or a dot for each floor cell.</source>
        <translation>这一行中有制表符。每格空地请用一个空格或英文句点表示。</translation>
    </message>
    <message>
        <source>“{text}” is not a cell. A row has # for wall, a space or a dot for floor, a to z for ghosts and A to Z for goals.</source>
        <translation>“{text}”不是有效的格子。# 表示墙，空格或英文句点表示空地，a 到 z 表示鬼，A 到 Z 表示终点。</translation>
    </message>
    <message>
        <source>Ghost {text} appears a second time. The first is at row {row}, column {column} of the maze.</source>
        <translation>鬼 {text} 重复出现。第一次出现在迷宫的第 {row} 行第 {column} 列。</translation>
    </message>
    <message>
        <source>Goal {TEXT} appears a second time. The first is at row {row}, column {column} of the maze.</source>
        <translation>终点 {TEXT} 重复出现。第一次出现在迷宫的第 {row} 行第 {column} 列。</translation>
    </message>
    <message>
        <source>Only a goal can be placed by a line like this. Use a capital letter.</source>
        <translation>这种行只能用来指定终点。请使用大写字母。</translation>
    </message>
    <message>
        <source>Goal {TEXT} lies in a wall. Give its row and then its column, both counted from 0.</source>
        <translation>终点 {TEXT} 在墙里。请先写行号再写列号，都从 0 开始。</translation>
    </message>
    <message>
        <source>Goal {TEXT} lies outside the maze. Give its row and then its column, both counted from 0.</source>
        <translation>终点 {TEXT} 在迷宫之外。请先写行号再写列号，都从 0 开始。</translation>
    </message>
    <message>
        <source>Goal {TEXT} lies on another goal. Each needs a cell of its own.</source>
        <translation>终点 {TEXT} 与另一个终点重合。每个终点要单独占一格。</translation>
    </message>
    <message>
        <source>The side must be from 1 to {0}, not “{text}”.</source>
        <translation>边长必须在 1 到 {0} 之间，不能是“{text}”。</translation>
    </message>
    <message>
        <source>The header line gives a side of {0}, but the maze has a side of {1 cell}.</source>
        <translation>首行写的边长是 {0}，而迷宫的边长是 {1} 格。</translation>
    </message>
    <message>
        <source>A cow maze is square, so it needs {0 row} like this one, but it has {1}.</source>
        <translation>奶牛迷宫是正方形，这样的行应有 {0} 行，实际却有 {1} 行。</translation>
    </message>
    <message>
        <source>This row has {0 character}, not {1}. Each cell takes three.</source>
        <translation>这一行有 {0} 个字符，应为 {1} 个。每个格子占三个字符。</translation>
    </message>
    <message>
        <source>“{text}” is not a cell. A cell is ###, ..., BBB, or a paper such as M12 or O33.</source>
        <translation>“{text}”不是有效的格子。格子应为 ###、...、BBB，或 M12、O33 这样的纸条。</translation>
    </message>
    <message>
        <source>The paper “{text}” is off the board. Its row and its column go from 1 to 3.</source>
        <translation>纸条“{text}”超出了棋盘。行号和列号都应为 1 到 3。</translation>
    </message>
    <message>
        <source>“{text}” begins with the digit zero. A paper begins with the letter O or M.</source>
        <translation>“{text}”以数字 0 开头。纸条应以字母 O 或 M 开头。</translation>
    </message>
    <message>
        <source>A map begins with the lines “type octile”, “height H”, “width W” and “map”.</source>
        <translation>地图应以“type octile”“height H”“width W”和“map”这四行开头。</translation>
    </message>
    <message>
        <source>“{text}” is not a cell of a map. The characters . G S E are floor, and @ O T W are wall.</source>
        <translation>“{text}”不是有效的地图格子。字符 . G S E 表示空地，@ O T W 表示墙。</translation>
    </message>
    <message>
        <source>This row is one too many for a map of {0 row}.</source>
        <translation>地图只有 {0} 行，这一行是多余的。</translation>
    </message>
    <message>
        <source>The map “{text}” is missing. It is neither at that path nor beside the scenario.</source>
        <translation>找不到地图“{text}”。该路径下和场景所在的文件夹中都没有它。</translation>
    </message>
    <message>
        <source>The map is only {0} × {1}, so it is not the “{text}” that the scenario was made for.</source>
        <translation>这张地图只有 {0} × {1}，不是场景所用的“{text}”。</translation>
    </message>
    <message>
        <source>BooMoo reads only version 1 of the scenario format.</source>
        <translation>BooMoo 只能读取第 1 版的场景格式。</translation>
    </message>
    <message>
        <source>The scenario has no agents. Open its map to draw on that.</source>
        <translation>场景中没有智能体。可以打开它的地图，在上面绘制。</translation>
    </message>
    <message>
        <source>The scenario has {0 agent}, not {1}.</source>
        <translation>场景中只有 {0} 个智能体，不足 {1} 个。</translation>
    </message>
    <message>
        <source>The scenario has {0 agent}, and a maze holds at most {1}.</source>
        <translation>场景中有 {0} 个智能体，而一个迷宫最多容纳 {1} 个。</translation>
    </message>
    <message>
        <source>An agent&apos;s line must give: bucket, map file, width, height, start x, start y, goal x, goal y, length.</source>
        <translation>智能体所在的行必须依次给出：分组（bucket）、地图文件、宽、高、起点 x、起点 y、终点 x、终点 y、长度。</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number.</source>
        <translation>“{text}”不是整数。</translation>
    </message>
    <message>
        <source>This agent is on another map than the first agent, which is on “{text}”.</source>
        <translation>这个智能体与第一个智能体不在同一张地图上，后者在“{text}”上。</translation>
    </message>
    <message>
        <source>Agent {0} is placed at x {column}, y {row}, on a wall.</source>
        <translation>智能体 {0} 位于 x = {column}、y = {row}，那里是墙。</translation>
    </message>
    <message>
        <source>Agent {0} is placed at x {column}, y {row}, outside the map.</source>
        <translation>智能体 {0} 位于 x = {column}、y = {row}，在地图之外。</translation>
    </message>
    <message>
        <source>Agent {0} is placed at x {column}, y {row}, which is not floor. It would fit with x and y swapped: x is the column.</source>
        <translation>智能体 {0} 位于 x = {column}、y = {row}，那里不是空地。把 x 和 y 对调就合适了：x 是列。</translation>
    </message>
    <message>
        <source>Agent {0} is placed at x {column}, y {row}, where agent {1} already is.</source>
        <translation>智能体 {0} 位于 x = {column}、y = {row}，那里已有智能体 {1}。</translation>
    </message>
    <message>
        <source>The text holds no plan. The solver that wrote it may have found none.</source>
        <translation>文本中没有方案。生成它的求解器可能没有找到方案。</translation>
    </message>
    <message>
        <source>BooMoo does not read this kind of plan. It reads a line for each step, as in 0:(x,y),(x,y), (LaCAM), or for each agent, as in Agent 0: (row,column)-&gt;(row,column)-&gt; (EECBS, MAPF-LNS2).</source>
        <translation>BooMoo 无法读取这种方案。支持的格式是每步一行，如 0:(x,y),(x,y),（LaCAM）；或每个智能体一行，如 Agent 0: (row,column)-&gt;(row,column)-&gt;（EECBS、MAPF-LNS2）。</translation>
    </message>
    <message>
        <source>This is agent {0}, but agent {1} comes next.</source>
        <translation>这里是智能体 {0}，但接下来应为智能体 {1}。</translation>
    </message>
    <message>
        <source>This is step {0}, but step {1} comes next.</source>
        <translation>这里是第 {0} 步，但接下来应为第 {1} 步。</translation>
    </message>
    <message>
        <source>“{text}” belongs here. A line is like 0:(x,y),(x,y), or like Agent 0: (row,column)-&gt;</source>
        <translation>这里应为“{text}”。每行应形如 0:(x,y),(x,y), 或 Agent 0: (row,column)-&gt;</translation>
    </message>
    <message>
        <source>A whole number of at most 8 digits belongs here.</source>
        <translation>这里应为不超过 8 位的整数。</translation>
    </message>
    <message>
        <source>Two ghosts may trade places.</source>
        <translation>两个鬼可以交换位置。</translation>
    </message>
    <message>
        <source>Two ghosts may share a cell.</source>
        <translation>两个鬼可以同处一格。</translation>
    </message>
    <message>
        <source>Ghosts may pass through each other.</source>
        <translation>鬼可以互相穿过。</translation>
    </message>
    <message>
        <source>A ghost may not enter a cell that another is leaving.</source>
        <translation>鬼不能进入另一个鬼正要离开的格子。</translation>
    </message>
    <message>
        <source>Every ghost must move at every step.</source>
        <translation>每个鬼每一步都必须移动。</translation>
    </message>
    <message>
        <source>A ghost that is home never moves again.</source>
        <translation>鬼到达终点后就不再移动。</translation>
    </message>
    <message>
        <source>Only one ghost moves in a step.</source>
        <translation>每一步只有一个鬼移动。</translation>
    </message>
    <message>
        <source>The cow walks on after a win.</source>
        <translation>奶牛获胜后还继续走。</translation>
    </message>
    <message>
        <source>A paper replaces the letter in its square.</source>
        <translation>纸条会覆盖棋格中已有的字母。</translation>
    </message>
    <message>
        <source>The cow may pass over a paper without writing.</source>
        <translation>奶牛可以经过纸条而不写字母。</translation>
    </message>
    <message>
        <source>MOO counts in one direction only, so {text} is not a win.</source>
        <translation>MOO 只按一个方向算，所以 {text} 不算获胜。</translation>
    </message>
    <message>
        <source>MOO does not count on {lines}.</source>
        <translation>{lines}上的 MOO 不算数。</translation>
    </message>
    <message>
        <source>A board counts again if she wins with it on another cell.</source>
        <translation>同一种棋盘在另一个格子上获胜时，会再算一次。</translation>
    </message>
    <message>
        <source>Refuse a step in which two ghosts each move to the other&apos;s old cell.</source>
        <translation>改法：如果两个鬼各自走到对方原来的格子，应排除这种走法。</translation>
    </message>
    <message>
        <source>Refuse a step that ends with two ghosts on one cell.</source>
        <translation>改法：如果走完一步后有两个鬼同处一格，应排除这种走法。</translation>
    </message>
    <message>
        <source>Search over the cells of all ghosts together, and refuse steps in which two meet or trade places.</source>
        <translation>改法：把所有鬼的位置合成一个状态来搜索，并排除两鬼同格或交换位置的走法。</translation>
    </message>
    <message>
        <source>Compare new cells with new cells. A ghost&apos;s old cell matters only when two trade places.</source>
        <translation>改法：应拿新位置与新位置比较。只有判断交换位置时，才用到鬼原来的位置。</translation>
    </message>
    <message>
        <source>Give each ghost a fifth move: to stay where it is.</source>
        <translation>改法：给每个鬼加上第五种走法：原地不动。</translation>
    </message>
    <message>
        <source>Let a ghost leave its goal: it may have to make way.</source>
        <translation>改法：要允许鬼离开终点：它可能需要让路。</translation>
    </message>
    <message>
        <source>Try every combination of the ghosts&apos; moves as one step.</source>
        <translation>改法：枚举各鬼走法的所有组合，每种组合算一步。</translation>
    </message>
    <message>
        <source>Do not search on from a board that wins.</source>
        <translation>改法：棋盘已经获胜，就不要再往下搜。</translation>
    </message>
    <message>
        <source>Write a letter only if its square is empty.</source>
        <translation>改法：只在棋格为空时才写字母。</translation>
    </message>
    <message>
        <source>Write the letter whenever she steps on its paper and the square is empty.</source>
        <translation>改法：只要她踩到纸条且棋格为空，就必须写下字母。</translation>
    </message>
    <message>
        <source>Test each line for both MOO and OOM.</source>
        <translation>改法：每条线都要同时判断 MOO 和 OOM。</translation>
    </message>
    <message>
        <source>Check your table of the three rows, three columns and two diagonals.</source>
        <translation>改法：检查你列出的三行、三列和两条对角线是否有误。</translation>
    </message>
    <message>
        <source>Keep the winning boards in a set, without the cell.</source>
        <translation>改法：用集合给获胜棋盘判重，不要带上格子。</translation>
    </message>
    <message>
        <source>Ghost {text} enters a cell that another is leaving. That is legal, but the wrong rule forbids it.</source>
        <translation>鬼 {text} 进入了另一个鬼正要离开的格子。这是合法的，错误规则却不允许。</translation>
    </message>
    <message>
        <source>Ghost {text} waits. That is legal, but the wrong rule forbids it.</source>
        <translation>鬼 {text} 原地等待。这是合法的，错误规则却不允许。</translation>
    </message>
    <message>
        <source>Ghost {text} leaves its goal. That is legal, but the wrong rule forbids it.</source>
        <translation>鬼 {text} 离开了终点。这是合法的，错误规则却不允许。</translation>
    </message>
    <message>
        <source>Ghost {text} moves together with another. That is legal, but the wrong rule forbids it.</source>
        <translation>鬼 {text} 与另一个鬼同时移动。这是合法的，错误规则却不允许。</translation>
    </message>
    <message>
        <source>She has already won, so she may not take this step.</source>
        <translation>她已经获胜，不能再走这一步。</translation>
    </message>
    <message>
        <source>{text} must be ignored, since its square is filled. The wrong rule writes it.</source>
        <translation>棋格已有字母，{text} 不应起作用，错误规则却把它写了上去。</translation>
    </message>
    <message>
        <source>{text} must write its letter. The wrong rule passes over it.</source>
        <translation>{text} 的字母必须写下，错误规则却跳过了它。</translation>
    </message>
    <message>
        <source>She wins here, but the wrong rule does not see the line.</source>
        <translation>她在这里获胜，错误规则却没有认出这条线。</translation>
    </message>
    <message>
        <source>She wins here, on a board that was already counted on another cell.</source>
        <translation>她在这里获胜，但这种棋盘已在另一个格子上算过了。</translation>
    </message>
    <message>
        <source>It prints nothing.</source>
        <translation>程序没有任何输出。</translation>
    </message>
    <message>
        <source>It prints a wrong answer.</source>
        <translation>程序输出了错误的答案。</translation>
    </message>
    <message>
        <source>It is ended by signal {0}.</source>
        <translation>程序被信号 {0} 终止。</translation>
    </message>
    <message>
        <source>It ends with exit status {0}, where a judge wants 0.</source>
        <translation>程序的返回值是 {0}，而评测系统要求为 0。</translation>
    </message>
    <message>
        <source>It does not finish in {seconds} s of processor time.</source>
        <translation>程序未能在 {seconds} 秒的 CPU 时间内结束。</translation>
    </message>
    <message>
        <source>It takes more than {0} MiB of memory.</source>
        <translation>程序占用的内存超过了 {0} MiB。</translation>
    </message>
    <message>
        <source>It does not compile.</source>
        <translation>程序无法通过编译。</translation>
    </message>
    <message>
        <source>It does not compile under today&apos;s usual standard, so it was built as {text}.</source>
        <translation>程序按目前常用的标准无法通过编译，已改用 {text} 编译。</translation>
    </message>
    <message>
        <source>“{text}” cannot be started: there is no such program, or it may not be run.</source>
        <translation>无法启动“{text}”：程序不存在，或没有执行权限。</translation>
    </message>
    <message>
        <source>“{text}” is neither a program nor a source file that ends in .c, .cpp, .java or .py.</source>
        <translation>“{text}”既不是程序，也不是以 .c、.cpp、.java 或 .py 结尾的源文件。</translation>
    </message>
    <message>
        <source>The source has no class with a method “public static void main(String[])”.</source>
        <translation>源文件中没有包含“public static void main(String[])”方法的类。</translation>
    </message>
    <message>
        <source>All its answers match this wrong rule:</source>
        <translation>程序的所有答案都符合这条错误规则：</translation>
    </message>
    <message>
        <source>Its runs take long, so the search for a smaller input was cut short.</source>
        <translation>程序运行太慢，已提前停止寻找更小的输入。</translation>
    </message>
    <message>
        <source>Maze {0} is left out, since its answer is not a number.</source>
        <translation>迷宫 {0} 的答案不是数字，已跳过。</translation>
    </message>
    <message>
        <source>No maze here has a number as its answer, so there is nothing to compare.</source>
        <translation>这里没有答案为数字的迷宫，无从比较。</translation>
    </message>
    <message>
        <source>A two-way search takes turns by single states, and stops at the first meeting.</source>
        <translation>双向广搜逐个状态轮流扩展，且第一次相遇就停止。</translation>
    </message>
    <message>
        <source>A* marks a state as final when it pushes it.</source>
        <translation>A* 在状态入堆时就确定了它的最短距离。</translation>
    </message>
    <message>
        <source>A maze with one ghost is mishandled.</source>
        <translation>只有一个鬼的迷宫处理有误。</translation>
    </message>
    <message>
        <source>A maze with two ghosts is mishandled.</source>
        <translation>有两个鬼的迷宫处理有误。</translation>
    </message>
    <message>
        <source>Data is kept from a maze with more ghosts.</source>
        <translation>前面鬼更多的迷宫留下的数据没有清空。</translation>
    </message>
    <message>
        <source>Width and height are mixed up.</source>
        <translation>宽和高弄反了。</translation>
    </message>
    <message>
        <source>An array is too small for the largest maze.</source>
        <translation>数组开小了，装不下最大的迷宫。</translation>
    </message>
    <message>
        <source>The answer is kept in one byte.</source>
        <translation>答案只用一个字节存储。</translation>
    </message>
    <message>
        <source>The search is too slow on the mazes with the most states.</source>
        <translation>在状态最多的迷宫上搜索太慢。</translation>
    </message>
    <message>
        <source>A maze without a win is mishandled.</source>
        <translation>无法获胜的迷宫处理有误。</translation>
    </message>
    <message>
        <source>One of the 6,996 winning boards is lost.</source>
        <translation>漏掉了 6,996 种获胜棋盘中的某一种。</translation>
    </message>
    <message>
        <source>A visited state leaves out the board.</source>
        <translation>判重时没有考虑棋盘。</translation>
    </message>
    <message>
        <source>Long walks are cut short.</source>
        <translation>较长的路线被截断。</translation>
    </message>
    <message>
        <source>The recursion goes too deep in an open room.</source>
        <translation>在空旷的房间里递归太深。</translation>
    </message>
    <message>
        <source>Any other bug that random mazes show.</source>
        <translation>随机迷宫能暴露的其他错误。</translation>
    </message>
    <message>
        <source>A test set holds at most {0 maze}, not {1}.</source>
        <translation>一套测试数据最多有 {0} 个迷宫，而这里有 {1} 个。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>row 1</source>
        <translation>第 1 行</translation>
    </message>
    <message>
        <source>row 2</source>
        <translation>第 2 行</translation>
    </message>
    <message>
        <source>row 3</source>
        <translation>第 3 行</translation>
    </message>
    <message>
        <source>column 1</source>
        <translation>第 1 列</translation>
    </message>
    <message>
        <source>column 2</source>
        <translation>第 2 列</translation>
    </message>
    <message>
        <source>column 3</source>
        <translation>第 3 列</translation>
    </message>
    <message>
        <source>the diagonal from the top left</source>
        <translation>主对角线</translation>
    </message>
    <message>
        <source>the diagonal from the top right</source>
        <translation>副对角线</translation>
    </message>
    <message>
        <source>This is a second cow (BBB). The first stands at row {row}, column {column} of the maze.</source>
        <translation>这是第二头奶牛（BBB）。第一头在迷宫的第 {row} 行第 {column} 列。</translation>
    </message>
    <message>
        <source>It gave the right answer for each of {0 maze}.</source>
        <translation>它在 {0} 个迷宫上都给出了正确答案。</translation>
    </message>
    <message>
        <source>It prints {0 word} for {1 maze}.</source>
        <translation>它为 {1} 个迷宫输出了 {0} 个词。</translation>
    </message>
    <message>
        <source>Its answers are right, but not each of them begins a line. A judge wants one answer a line, with nothing before it.</source>
        <translation>答案是对的，但不是每个答案都在行首。评测要求每行一个答案，前面不能有别的字符。</translation>
    </message>
    <message>
        <source>It crashes with a segmentation fault.</source>
        <translation>它因段错误而崩溃。</translation>
    </message>
    <message>
        <source>It crashes with an arithmetic error (SIGFPE).</source>
        <translation>它因算术错误（SIGFPE）而崩溃。</translation>
    </message>
    <message>
        <source>It aborts (SIGABRT).</source>
        <translation>它异常中止（SIGABRT）。</translation>
    </message>
    <message>
        <source>It does not finish, and uses hardly any processor time.</source>
        <translation>它没有结束，也几乎不占用处理器时间。</translation>
    </message>
    <message>
        <source>It prints or writes far more than any answer needs.</source>
        <translation>它输出或写入的内容远远超过答案所需。</translation>
    </message>
    <message>
        <source>It compiles only with headers that older compilers bring in unasked, so BooMoo added those. Without them the compiler says: {text}</source>
        <translation>它需要一些旧编译器会自动带入的头文件才能编译，所以 BooMoo 加上了这些头文件。没有它们时，编译器说：{text}</translation>
    </message>
    <message>
        <source>The type __int64 exists only in compilers for Windows. Write long long, and print it with %lld.</source>
        <translation>只有 Windows 的编译器才有 __int64 类型。请写 long long，并用 %lld 输出。</translation>
    </message>
    <message>
        <source>The source has the format %I64, which only Windows knows. Elsewhere it pads the number with spaces. Write %lld.</source>
        <translation>源代码里有 %I64 格式，只有 Windows 认识它。在其他系统上它会在数字前补空格。请写 %lld。</translation>
    </message>
    <message>
        <source>The header {text} exists only in compilers or projects for Windows. Take its #include out.</source>
        <translation>头文件 {text} 只存在于 Windows 的编译器或工程中。请删掉这一行 #include。</translation>
    </message>
    <message>
        <source>The function {text} is not standard, and exists only in compilers for Windows.</source>
        <translation>函数 {text} 不是标准函数，只有 Windows 的编译器才有。</translation>
    </message>
    <message>
        <source>The function main must return int. Only some compilers for Windows accept void.</source>
        <translation>main 函数必须返回 int。只有部分 Windows 编译器接受 void。</translation>
    </message>
    <message>
        <source>The linker finds no function named main.</source>
        <translation>链接器找不到名为 main 的函数。</translation>
    </message>
    <message>
        <source>A tool could not start, which is not the program&apos;s fault. {text}</source>
        <translation>有一个工具无法启动，这不是程序的错。{text}</translation>
    </message>
    <message>
        <source>The compiler could not build it with the sanitizers, so BooMoo could not look for the line of the bug. It says: {text}</source>
        <translation>编译器无法带着检测器（sanitizer）编译它，所以 BooMoo 无法查找出错的行。编译器说：{text}</translation>
    </message>
    <message>
        <source>Each of its wrong answers was too high, by at most {0}.</source>
        <translation>它的每个错误答案都偏大，最多大 {0}。</translation>
    </message>
    <message>
        <source>Each of its wrong answers was too low.</source>
        <translation>它的每个错误答案都偏小。</translation>
    </message>
    <message>
        <source>Each of its wrong answers was a negative number.</source>
        <translation>它的每个错误答案都是负数。</translation>
    </message>
    <message>
        <source>It printed {#0} for every maze.</source>
        <translation>它对每个迷宫都输出了 {#0}。</translation>
    </message>
    <message>
        <source>On this maze, every plan of {0 step} breaks a rule.</source>
        <translation>在这个迷宫上，任何 {0} 步的方案都违反规则。</translation>
    </message>
    <message>
        <source>It counts no win in a maze with only these papers: {text}.</source>
        <translation>在只有这些纸条的迷宫里，它算不出获胜：{text}。</translation>
    </message>
    <message>
        <source>It is right when the floor is written as dots, so it loses the spaces in a row. Read each row as a whole line: scanf with %s, cin &gt;&gt; and split() all stop at a space.</source>
        <translation>把空地写成点时它就对了，可见它丢掉了一行中的空格。请整行读入：带 %s 的 scanf、cin &gt;&gt; 和 split() 遇到空格都会停下。</translation>
    </message>
    <message>
        <source>It is right when the first row follows the header on the same line, so it leaves the header&apos;s line end unread. Read the rest of that line before the rows.</source>
        <translation>把第一行接在首行数字后面时它就对了，可见它没有读掉首行的换行符。请先读完那一行，再读迷宫的各行。</translation>
    </message>
    <message>
        <source>It is right on small ghost mazes, so judge it as a program for the ghosts.</source>
        <translation>它在鬼的小迷宫上是对的，所以请把它当作鬼的程序来评测。</translation>
    </message>
    <message>
        <source>It is right on small mazes of the cow, so judge it as a program for the cow.</source>
        <translation>它在奶牛的小迷宫上是对的，所以请把它当作奶牛的程序来评测。</translation>
    </message>
    <message>
        <source>On this input a sanitizer stops it at line {#0}: {text}</source>
        <translation>在这个输入上，检测器（sanitizer）在第 {#0} 行让它停下：{text}</translation>
    </message>
    <message>
        <source>It stops at line {#0}: {text}</source>
        <translation>它在第 {#0} 行停下：{text}</translation>
    </message>
    <message>
        <source>It was right on each maze that it finished ({1 maze}). Its slowest finished run took {seconds} s.</source>
        <translation>它算完的 {1} 个迷宫都是对的。算完的运行中，最慢的一次用了 {seconds} 秒。</translation>
    </message>
    <message>
        <source>Run one by one, the mazes of this file get right answers in {seconds} s together. So an earlier maze affects a later one.</source>
        <translation>逐个运行时，这个文件的迷宫答案都正确，共用 {seconds} 秒。可见前面的迷宫影响了后面的迷宫。</translation>
    </message>
    <message>
        <source>A plain search of this input has at most {0 state}.</source>
        <translation>对这个输入做普通的搜索，最多只有 {0} 个状态。</translation>
    </message>
    <message>
        <source>BooMoo&apos;s hardest mazes may be harder than the contest&apos;s.</source>
        <translation>BooMoo 最难的迷宫可能比竞赛的更难。</translation>
    </message>
    <message>
        <source>BooMoo could not confirm a cause.</source>
        <translation>BooMoo 没能确认原因。</translation>
    </message>
    <message>
        <source>It prints spaces, CR or blank lines after an answer. BooMoo lets that pass, but a strict judge may not.</source>
        <translation>它在答案后面输出了空格、回车符或空行。BooMoo 允许这样，但严格的评测可能不允许。</translation>
    </message>
    <message>
        <source>It now passes the input on which it failed last time.</source>
        <translation>上次出错的输入，它现在通过了。</translation>
    </message>
    <message>
        <source>The judging was stopped, so there may be a smaller input, and no cause was looked for.</source>
        <translation>评测被停止了，所以可能还有更小的输入，也没有查找原因。</translation>
    </message>
    <message>
        <source>It gets each maze of this file right alone, so an earlier maze affects a later one.</source>
        <translation>这个文件的每个迷宫单独运行时它都是对的，可见前面的迷宫影响了后面的迷宫。</translation>
    </message>
    <message>
        <source>It failed only with one ghost. It is right on this maze once two idle ghosts are added.</source>
        <translation>它只在有一个鬼时出错。给这个迷宫加上两个不碍事的鬼，它就对了。</translation>
    </message>
    <message>
        <source>It failed only with three ghosts.</source>
        <translation>它只在有三个鬼时出错。</translation>
    </message>
    <message>
        <source>It failed only with fewer than three ghosts. It is right on this maze once idle ghosts make it three.</source>
        <translation>它只在鬼少于三个时出错。用不碍事的鬼把这个迷宫补足三个，它就对了。</translation>
    </message>
    <message>
        <source>It failed only where width and height differ. It is right on this maze once more wall makes it square.</source>
        <translation>它只在宽和高不同时出错。用墙把这个迷宫补成正方形，它就对了。</translation>
    </message>
    <message>
        <source>It failed exactly where the answer is {0} or more. It is right on the same floor with a small answer.</source>
        <translation>它恰好在答案不小于 {0} 时出错。空地不变而答案很小时，它是对的。</translation>
    </message>
    <message>
        <source>It failed only on mazes with {0} or more floor cells. It is right on a smaller one with the same answer.</source>
        <translation>它只在空地不少于 {0} 格的迷宫上出错。在答案相同但更小的迷宫上，它是对的。</translation>
    </message>
    <message>
        <source>It failed only on mazes with a side of {0} or more. It is right on a smaller one with the same answer.</source>
        <translation>它只在边长不小于 {0} 的迷宫上出错。在答案相同但更小的迷宫上，它是对的。</translation>
    </message>
    <message>
        <source>It runs out of stack.</source>
        <translation>它用完了栈空间。</translation>
    </message>
    <message>
        <source>It prints more than the answers. A judge wants one number for each maze, and nothing else.</source>
        <translation>它输出了答案以外的内容。评测要求每个迷宫只输出一个数。</translation>
    </message>
    <message>
        <source>It was right on smaller mazes.</source>
        <translation>它在较小的迷宫上是对的。</translation>
    </message>
    <message>
        <source>It printed nothing for any maze.</source>
        <translation>它对任何迷宫都没有输出。</translation>
    </message>
    <message>
        <source>It never read its standard input, where a judge puts the mazes.</source>
        <translation>它从未读取标准输入，而评测把迷宫放在那里。</translation>
    </message>
    <message>
        <source>It answers only when the mazes are in a file named “{text}”. A judge puts them on the standard input, and reads the standard output.</source>
        <translation>只有把迷宫放在名为“{text}”的文件里，它才给出答案。评测把迷宫放在标准输入，并读取标准输出。</translation>
    </message>
    <message>
        <source>It writes to the file “{text}”, and prints nothing. A judge reads the standard output.</source>
        <translation>它写入文件“{text}”，而没有任何输出。评测读取的是标准输出。</translation>
    </message>
    <message>
        <source>It does not fail every time on this input.</source>
        <translation>在这个输入上，它并非每次都出错。</translation>
    </message>
    <message>
        <source>Maze {0} cannot be a test.</source>
        <translation>迷宫 {0} 不能用作测试。</translation>
    </message>
    <message>
        <source>Maze {0} cannot be a test, since its answer is not a number.</source>
        <translation>迷宫 {0} 的答案不是一个数，所以不能用作测试。</translation>
    </message>
    <message>
        <source>It is too slow for a whole file: run one by one, the first {1 maze} of this file got right answers, and took {seconds} s together.</source>
        <translation>对整个文件来说它太慢了：逐个运行时，这个文件的前 {1} 个迷宫答案都正确，共用了 {seconds} 秒。</translation>
    </message>
    <message>
        <source>It crashes with a stack overflow.</source>
        <translation>它因栈溢出而崩溃。</translation>
    </message>
    <message>
        <source>It crashes with the Windows exception {text}.</source>
        <translation>它因 Windows 异常 {text} 而崩溃。</translation>
    </message>
    <message>
        <source>This compiler is old and lacks the usual standard, so the program was built as {text}.</source>
        <translation>这个编译器较旧，不支持常用的标准，所以程序按 {text} 编译。</translation>
    </message>
    <message>
        <source>BooMoo cannot find the C++ compiler g++. If you have it, choose it as the compiler. Otherwise this command installs it: {text}</source>
        <translation>BooMoo 找不到 C++ 编译器 g++。如果你已安装，请把它选为编译器；否则可用这条命令安装：{text}</translation>
    </message>
    <message>
        <source>BooMoo cannot find the C compiler gcc. If you have it, choose it as the compiler. Otherwise this command installs it: {text}</source>
        <translation>BooMoo 找不到 C 编译器 gcc。如果你已安装，请把它选为编译器；否则可用这条命令安装：{text}</translation>
    </message>
    <message>
        <source>BooMoo cannot find the Java compiler javac. If you have it, choose it as the compiler. Otherwise this command installs it: {text}</source>
        <translation>BooMoo 找不到 Java 编译器 javac。如果你已安装，请把它选为编译器；否则可用这条命令安装：{text}</translation>
    </message>
    <message>
        <source>BooMoo cannot find Python 3. If you have it, choose it as the compiler. Otherwise this command installs it: {text}</source>
        <translation>BooMoo 找不到 Python 3。如果你已安装，请把它选为编译器；否则可用这条命令安装：{text}</translation>
    </message>
    <message>
        <source>{text} is not a compiler that BooMoo knows. Choose one such as g++, gcc, clang++, javac or python.</source>
        <translation>{text} 不是 BooMoo 认识的编译器。请选择 g++、gcc、clang++、javac 或 python 之类的程序。</translation>
    </message>
    <message>
        <source>Agent {#0} begins at row {row}, column {column}, which is not its start.</source>
        <translation>智能体 {#0} 从第 {row} 行第 {column} 列出发，那里不是它的起点。</translation>
    </message>
    <message>
        <source>Agent {#0} walks into the wall at row {row}, column {column}.</source>
        <translation>智能体 {#0} 走进了第 {row} 行第 {column} 列的墙。</translation>
    </message>
    <message>
        <source>Agent {#0} walks off the map, to row {row}, column {column}.</source>
        <translation>智能体 {#0} 走出了地图，到了第 {row} 行第 {column} 列。</translation>
    </message>
    <message>
        <source>Agent {#0} jumps from row {row}, column {column} to row {toRow}, column {toColumn}.</source>
        <translation>智能体 {#0} 从第 {row} 行第 {column} 列跳到了第 {toRow} 行第 {toColumn} 列。</translation>
    </message>
    <message>
        <source>Agent {#0} ends at row {row}, column {column}, which is not its goal.</source>
        <translation>智能体 {#0} 停在第 {row} 行第 {column} 列，那里不是它的终点。</translation>
    </message>
    <message>
        <source>Agents {#0} and {#1} meet at row {row}, column {column}.</source>
        <translation>智能体 {#0} 和 {#1} 在第 {row} 行第 {column} 列相撞。</translation>
    </message>
    <message>
        <source>Agents {#0} and {#1} trade places at row {row}, column {column}.</source>
        <translation>智能体 {#0} 和 {#1} 在第 {row} 行第 {column} 列交换了位置。</translation>
    </message>
    <message>
        <source>This is a map or a scenario, and not a plan.</source>
        <translation>这是地图或场景文件，不是方案。</translation>
    </message>
    <message>
        <source>A plan may move at most {0 agent}.</source>
        <translation>一个方案最多只能移动 {0} 个智能体。</translation>
    </message>
    <message>
        <source>This line places {0 agent}, but step 0 places {1}.</source>
        <translation>这一行给出了 {0} 个智能体的位置，但第 0 步给出了 {1} 个。</translation>
    </message>
</context>
<context>
    <name>FailureText</name>
    <message>
        <source>The compiler says</source>
        <translation>编译器信息</translation>
    </message>
    <message>
        <source>The source at line %1</source>
        <translation>源代码第 %1 行</translation>
    </message>
    <message>
        <source>Its standard error</source>
        <translation>程序的标准错误</translation>
    </message>
    <message>
        <source>Its output</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>Maze %1: it prints nothing, and %2 is right.</source>
        <translation>迷宫 %1：它没有输出，正确答案是 %2。</translation>
    </message>
    <message>
        <source>Maze %1: it prints “%2”, and %3 is right.</source>
        <translation>迷宫 %1：它输出“%2”，正确答案是 %3。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>GenerateDialog</name>
    <message>
        <source>Generate a maze</source>
        <translation>生成迷宫</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>&amp;Ghosts</source>
        <translation>鬼的个数(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>随机种子(&amp;S)</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same maze</source>
        <translation>随机种子和设置相同，生成的迷宫就相同</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Any maze</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>A hard one</source>
        <translation>高难度</translation>
    </message>
    <message>
        <source>An answer</source>
        <translation>指定答案</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>答案(&amp;A)</translation>
    </message>
</context>
<context>
    <name>GhostAnswer</name>
    <message numerus="yes">
        <source>%1 No plan has fewer than %Ln step(s).</source>
        <translation>
            <numerusform>%1任何方案都至少需要 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Proven shortest</source>
        <translation>已证明最短</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>There may be a shorter plan. %1</source>
        <translation>可能还有更短的方案。%1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message numerus="yes">
        <source>Still searching. No plan has fewer than %Ln step(s).</source>
        <translation>
            <numerusform>仍在搜索。任何方案都至少需要 %Ln 步。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GhostEvidence</name>
    <message>
        <source>This step is illegal. %1</source>
        <translation>这一步不合法。%1</translation>
    </message>
    <message>
        <source>This plan gives the right answer.</source>
        <translation>这个方案得到的是正确答案。</translation>
    </message>
    <message>
        <source>The right plan</source>
        <translation>正确方案</translation>
    </message>
    <message>
        <source>This is a shortest plan under the wrong rule.</source>
        <translation>这是错误规则下的一个最短方案。</translation>
    </message>
    <message>
        <source>No plan of this length comes nearer to keeping the rules. It need not be your program&apos;s plan.</source>
        <translation>同样长度的方案中，没有比它更接近合规的。它不一定就是你的程序的方案。</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln step(s)</source>
        <translation>
            <numerusform>%Ln 步的方案</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GhostLesson</name>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Ghost a must reach A, and ghost b must reach B. In one step, each ghost moves one cell or waits. Two may never share a cell or trade places. Your program must print the fewest steps after which all are on their goals.</source>
        <translation>鬼 a 要走到 A，鬼 b 要走到 B。每一步里，每个鬼走一格或者不动。两个鬼不能同格，也不能交换位置。你的程序要输出让所有鬼同时位于终点所需的最少步数。</translation>
    </message>
    <message>
        <source>Choose moves with a, b and the arrow keys, and press Enter.</source>
        <translation>用 a、b 和方向键选择走法，然后按 Enter。</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Each maze begins with its width, its height and its number of ghosts. Its rows follow, with # for a wall. A file has up to ten mazes, and ends with 0 0 0. So read in a loop, and stop when the width is 0.</source>
        <translation>每个迷宫先给出宽、高和鬼的个数，然后是各行，# 表示墙。一个文件最多有十个迷宫，以 0 0 0 结束。所以要循环读入，读到宽为 0 时停止。</translation>
    </message>
    <message>
        <source>Click Rules, at the top, to see a whole input.</source>
        <translation>点击上方的“规则”，查看一份完整的输入。</translation>
    </message>
    <message>
        <source>Floor is a space</source>
        <translation>空地是空格</translation>
    </message>
    <message>
        <source>cin &gt;&gt; row would stop at the first space. Read each row with getline(cin &gt;&gt; ws, row), where ws skips the end of the line before. Then rows[r][c] is the cell in row r and column c. Both count from 0, at the top left.</source>
        <translation>cin &gt;&gt; row 遇到第一个空格就会停下。要用 getline(cin &gt;&gt; ws, row) 读入每一行，其中 ws 会跳过上一行的换行符。这样 rows[r][c] 就是第 r 行第 c 列的格子，行列都从左上角的 0 数起。</translation>
    </message>
    <message>
        <source>Click the cell rows[3][5].</source>
        <translation>点击格子 rows[3][5]。</translation>
    </message>
    <message>
        <source>The wall round the maze is row 0 and column 0.</source>
        <translation>迷宫外围的墙就是第 0 行和第 0 列。</translation>
    </message>
    <message>
        <source>Count the top wall as row 0, and the left wall as column 0.</source>
        <translation>上面的墙是第 0 行，左边的墙是第 0 列。</translation>
    </message>
    <message>
        <source>Planning alone fails</source>
        <translation>各走各的不行</translation>
    </message>
    <message>
        <source>Here each ghost takes its own shortest route, and they run into each other. One must go out of its way, and when and where depends on the other. So a plan, the list of everyone&apos;s moves, must be made for all at once.</source>
        <translation>这里每个鬼都走自己的最短路线，结果撞到了一起。必须有一个绕路，而何时何地绕路取决于另一个。所以方案（所有鬼每一步的走法）必须一起规划。</translation>
    </message>
    <message>
        <source>Click “Back to the plan” on the right, and press Space.</source>
        <translation>点击右边的“回到方案”，然后按空格键。</translation>
    </message>
    <message>
        <source>Number the floor</source>
        <translation>给空地编号</translation>
    </message>
    <message>
        <source>Give each floor cell a number, from 0 up. A place is then one small number, and not a row and a column. Any order works: a program can go row by row. These pictures go along the corridors, and take short branches first.</source>
        <translation>从 0 开始给每个空地格子编号。这样一个位置就只是一个小整数，而不再是行和列。顺序随意，程序可以逐行编号。这里的图沿着走廊编号，先编短的岔路。</translation>
    </message>
    <message>
        <source>Click the cell where the numbers go on after the short branch.</source>
        <translation>点击短岔路编完之后，编号继续下去的那个格子。</translation>
    </message>
    <message>
        <source>Cells 4 and 7 touch, though their numbers are not in a row.</source>
        <translation>格子 4 和 7 相邻，虽然它们的编号不相连。</translation>
    </message>
    <message>
        <source>The branch has the cells 5 and 6.</source>
        <translation>岔路上是格子 5 和 6。</translation>
    </message>
    <message>
        <source>Lists of neighbours</source>
        <translation>邻居表</translation>
    </message>
    <message>
        <source>For each floor cell, list the numbers of the cells where a ghost can be one step later. The cell itself is in the list, because a ghost may wait. Make the lists once, and you never look at a wall again.</source>
        <translation>为每个空地格子列出鬼走一步之后可能在的格子的编号。格子自己也在表里，因为鬼可以不动。这些表只需建一次，之后就再也不用看墙了。</translation>
    </message>
    <message>
        <source>Click the cell with the longest list.</source>
        <translation>点击邻居表最长的格子。</translation>
    </message>
    <message>
        <source>From cell 4 a ghost can wait, or go to 5, 3 or 7.</source>
        <translation>在格子 4 上，鬼可以不动，也可以去 5、3 或 7。</translation>
    </message>
    <message>
        <source>Look for a cell where three ways meet.</source>
        <translation>找一找三条路交汇的格子。</translation>
    </message>
    <message>
        <source>A state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>A state says where all the ghosts are, with one cell number for each. We write the numbers in square brackets, a first. Here the start is the state [0][10]. The goal is the state in which each ghost is on its capital letter.</source>
        <translation>状态说明所有鬼在哪里，每个鬼用一个格子编号表示。我们把编号写在方括号里，a 在最前。这里的起点是状态 [0][10]。终点是每个鬼都站在自己的大写字母上的状态。</translation>
    </message>
    <message>
        <source>Click the cell of ghost b in the state [3][7].</source>
        <translation>点击状态 [3][7] 中鬼 b 所在的格子。</translation>
    </message>
    <message>
        <source>In that state a is on cell 3, and b is on cell 7.</source>
        <translation>在这个状态中，a 在格子 3，b 在格子 7。</translation>
    </message>
    <message>
        <source>The second number belongs to b.</source>
        <translation>第二个数属于 b。</translation>
    </message>
    <message>
        <source>A joint move</source>
        <translation>联合走法</translation>
    </message>
    <message>
        <source>A joint move takes one entry from each ghost&apos;s list, and leads from a state s to a state t. To try them all, nest three loops: over the list of a, of b, and of c. Here that makes 2 × 4 × 2 = 16 joint moves.</source>
        <translation>联合走法就是从每个鬼的邻居表里各取一项，它从状态 s 通向状态 t。要试遍所有联合走法，就嵌套三层循环，分别遍历 a、b、c 的邻居表。这里共有 2 × 4 × 2 = 16 种。</translation>
    </message>
    <message>
        <source>Compare the arrows with the three lists on the right.</source>
        <translation>对照图中的箭头和右边的三个邻居表。</translation>
    </message>
    <message>
        <source>Meeting and trading</source>
        <translation>同格与交换</translation>
    </message>
    <message>
        <source>Skip a joint move if any two ghosts i and j break a rule. They meet if t[i] == t[j]. They trade places if t[i] == s[j] and also t[j] == s[i]. A ghost may enter a cell that another is leaving.</source>
        <translation>只要有两个鬼 i 和 j 违反规则，就跳过这个联合走法。t[i] == t[j] 表示同格。t[i] == s[j] 并且 t[j] == s[i] 表示交换位置。鬼可以进入另一个鬼正在离开的格子。</translation>
    </message>
    <message>
        <source>Ghost a moves right. Click the only cell where b may be then.</source>
        <translation>鬼 a 向右走。点击此时 b 唯一可以去的格子。</translation>
    </message>
    <message>
        <source>If b waited they would meet, and if it went left they would trade places.</source>
        <translation>b 不动就会同格，向左就会交换位置。</translation>
    </message>
    <message>
        <source>Try each of the three entries in the list of b.</source>
        <translation>逐个试试 b 的邻居表里的三项。</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Found states wait in a queue: they join at the back, and leave at the front. At first it holds only the start. To expand a state is to take it out, try its joint moves, and add the new states. We begin with one ghost.</source>
        <translation>找到的状态在队列里等待：从队尾加入，从队首离开。一开始队列里只有起点。扩展一个状态，就是把它取出来，尝试它的所有联合走法，再把新状态加入队列。我们先只用一个鬼。</translation>
    </message>
    <message>
        <source>Press the right arrow key a few times, and watch the queue.</source>
        <translation>按几次右方向键，观察队列。</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>广度优先搜索</translation>
    </message>
    <message>
        <source>The oldest state is always expanded first. So all states one step from the start come before those two steps away, and so on. That is breadth-first search. The first way that it finds to a state is a shortest one.</source>
        <translation>最早加入的状态总是最先扩展。所以离起点一步的状态都排在两步的前面，依此类推。这就是广度优先搜索。它第一次找到某个状态时，走的就是最短路。</translation>
    </message>
    <message>
        <source>Click the cell of the state that is expanded next.</source>
        <translation>点击下一个被扩展的状态所在的格子。</translation>
    </message>
    <message>
        <source>It is one step from the start, so it comes before cell 5.</source>
        <translation>它离起点只有一步，所以排在格子 5 前面。</translation>
    </message>
    <message>
        <source>The front of the queue is its left end, in the panel.</source>
        <translation>在右侧面板里，队列的左端就是队首。</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>还没见过</translation>
    </message>
    <message>
        <source>The table dist holds the steps from the start to each state. Fill it with −1, for “not seen yet”, and give the start 0. For a move from s to t, skip t if dist[t] is not −1. Otherwise set dist[t] = dist[s] + 1, and add t to the queue.</source>
        <translation>表 dist 记录从起点到每个状态的步数。先全部填成 −1，表示“还没见过”，再把起点设为 0。对于从 s 到 t 的移动，如果 dist[t] 不是 −1 就跳过；否则令 dist[t] = dist[s] + 1，并把 t 加入队列。</translation>
    </message>
    <message>
        <source>Press the right arrow key, and follow the lit line.</source>
        <translation>按右方向键，跟着高亮的那一行看。</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>何时停止</translation>
    </message>
    <message>
        <source>A layer is all the states with the same dist. The search spreads layer by layer, like a wave. As soon as it finds the goal, the dist of the goal is the answer. If the queue runs empty first, there is no plan.</source>
        <translation>dist 相同的所有状态构成一层。搜索像波浪一样一层一层地扩散。一找到终点，终点的 dist 就是答案。如果队列先空了，就是无解。</translation>
    </message>
    <message>
        <source>Press the right arrow key until the wave reaches A.</source>
        <translation>按右方向键，直到波浪到达 A。</translation>
    </message>
    <message>
        <source>The table of states</source>
        <translation>状态表</translation>
    </message>
    <message>
        <source>With two ghosts the table is dist[a][b]. The picture has a column for each cell of a, and a row for each cell of b. So each square is a state. On the diagonal both would be on one cell, so the search never goes there.</source>
        <translation>有两个鬼时，这张表就是 dist[a][b]。图中 a 的每个格子对应一列，b 的每个格子对应一行，所以每个小方格就是一个状态。对角线上两个鬼同格，所以搜索永远不会到那里。</translation>
    </message>
    <message>
        <source>In the table, click the state that is expanded next.</source>
        <translation>在状态表中点击下一个被扩展的状态。</translation>
    </message>
    <message>
        <source>[1][10] is at the front of the queue.</source>
        <translation>[1][10] 在队首。</translation>
    </message>
    <message>
        <source>Read the front of the queue. Its first number is the column.</source>
        <translation>看看队首的状态，第一个数是列。</translation>
    </message>
    <message>
        <source>The same wave</source>
        <translation>同样的波浪</translation>
    </message>
    <message>
        <source>The goal lies beyond the diagonal, and the ghosts may not trade places to cross it. They pass only while one waits in the branch, on cell 5. The wave seems to jump between rows 4 and 7, because those two cells touch.</source>
        <translation>终点在对角线的另一侧，而鬼不能靠交换位置越过它。只有一个鬼躲进岔路的格子 5，它们才能错开。波浪看起来在第 4 行和第 7 行之间跳跃，是因为这两个格子相邻。</translation>
    </message>
    <message>
        <source>Press the right arrow key, and point at squares to see the ghosts.</source>
        <translation>按右方向键，并把指针放到方格上看看鬼的位置。</translation>
    </message>
    <message>
        <source>Three ghosts</source>
        <translation>三个鬼</translation>
    </message>
    <message>
        <source>Now the table is dist[a][b][c]. A maze has at most 14 × 14 inner cells. Every 2 × 2 block has a wall, which leaves 147. So 150 ints in each direction are enough. That is 13.5 MB, so make it a global array.</source>
        <translation>现在这张表是 dist[a][b][c]。迷宫内部最多有 14 × 14 个格子，每个 2 × 2 的方块里都有墙，所以至多剩下 147 个。每一维开 150 个 int 就够了。它占 13.5 MB，要定义成全局数组。</translation>
    </message>
    <message>
        <source>Press the right arrow key. Each state now has three numbers.</source>
        <translation>按右方向键。现在每个状态有三个数。</translation>
    </message>
    <message>
        <source>Why the lists matter</source>
        <translation>邻居表为什么重要</translation>
    </message>
    <message>
        <source>Without lists, three ghosts have 5 × 5 × 5 = 125 joint moves from every state, and most of them hit a wall. With up to a million states in each of ten mazes, that is often too slow. The lists hold only the moves that can be made.</source>
        <translation>不用邻居表时，三个鬼在每个状态都有 5 × 5 × 5 = 125 种联合走法，其中大多数会撞墙。十个迷宫各有多达上百万个状态，这样常常会超时。邻居表里只有走得通的走法。</translation>
    </message>
    <message>
        <source>Compare the two counts on the right.</source>
        <translation>比较右边的两个计数。</translation>
    </message>
    <message>
        <source>One or two ghosts</source>
        <translation>一个或两个鬼</translation>
    </message>
    <message>
        <source>The same three loops can serve a maze with fewer ghosts. Give each missing ghost a new cell number, with a list that holds only itself. Make that cell its start and its goal. It then waits there, and is in no one&apos;s way.</source>
        <translation>同样的三层循环也能处理鬼更少的迷宫。给每个缺少的鬼一个新的格子编号，它的邻居表里只有自己，并把这个格子当作它的起点和终点。这样它就一直待在那里，不会挡任何人的路。</translation>
    </message>
    <message>
        <source>Find the last cell number. Ghost c would get the next one, 11.</source>
        <translation>找出最后一个格子的编号。鬼 c 会得到下一个，即 11。</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>For each maze: read it, number the floor, make the lists, add the missing ghosts, search, and print. Begin each maze with new lists, an empty queue, and dist full of −1. That is all that the contest needs.</source>
        <translation>对每个迷宫：读入、给空地编号、建邻居表、补上缺少的鬼、搜索、输出。每个迷宫都要从新的邻居表、空队列和全是 −1 的 dist 开始。这就是通过这道题所需的全部。</translation>
    </message>
    <message>
        <source>Write it, and let Judge test it. The next pages show faster searches.</source>
        <translation>把它写出来，让“对拍”来测试。后面几页介绍更快的搜索。</translation>
    </message>
    <message>
        <source>From both ends</source>
        <translation>从两端搜索</translation>
    </message>
    <message>
        <source>A step can be taken backwards, so a second wave can start at the goal. Each side has its own queue and its own table. Always expand one whole layer, on the side with the shorter queue. Two small waves hold fewer states than a large one.</source>
        <translation>每一步都可以倒着走，所以可以从终点再发出一道波浪。两侧各有自己的队列和表。每次在队列较短的一侧扩展完整的一层。两道小波浪的状态比一道大波浪少。</translation>
    </message>
    <message>
        <source>Press the right arrow key, and watch the two waves.</source>
        <translation>按右方向键，观察两道波浪。</translation>
    </message>
    <message>
        <source>The sides meet</source>
        <translation>两侧相遇</translation>
    </message>
    <message>
        <source>Stop when a move from s leads to a state t that the other side has seen. The answer is the steps from one end to s, plus this one step, plus the steps from t to the other end. Changing sides within a layer can make it too large.</source>
        <translation>当从 s 出发的走法到达另一侧见过的状态 t 时就停止。答案是从一端到 s 的步数，加上这一步，再加上从 t 到另一端的步数。如果在一层的中途换边，答案可能偏大。</translation>
    </message>
    <message>
        <source>Press End, and read the sum on the right.</source>
        <translation>按 End 键，看看右边的算式。</translation>
    </message>
    <message>
        <source>An estimate</source>
        <translation>估价</translation>
    </message>
    <message>
        <source>For a state, ask how many steps each ghost would still need if it were alone. One breadth-first search from each goal tells that. The largest of these is the estimate h. The real number of steps is never less than h.</source>
        <translation>对一个状态，看看每个鬼独自走到终点还需要多少步。从每个终点各做一次广度优先搜索就能知道。其中最大的就是估价 h。实际需要的步数不会少于 h。</translation>
    </message>
    <message>
        <source>Click the ghost that decides h for this state.</source>
        <translation>点击决定这个状态的 h 的那个鬼。</translation>
    </message>
    <message>
        <source>Alone it needs 8 steps, so h is 8.</source>
        <translation>它独自要走 8 步，所以 h 是 8。</translation>
    </message>
    <message>
        <source>Count the steps from each ghost to its capital letter.</source>
        <translation>数一数每个鬼到自己的大写字母有几步。</translation>
    </message>
    <message>
        <source>A* and the heap</source>
        <translation>A* 与堆</translation>
    </message>
    <message>
        <source>Let g be the steps to a state, and f = g + h. No plan from there has fewer than f steps in all. A* expands the state with the least f. Its queue is a heap, which gives its least entry first: heapq, or priority_queue with greater&lt;&gt;.</source>
        <translation>设 g 是到达一个状态的步数，f = g + h。从那里继续走下去的方案不会少于 f 步。A* 总是扩展 f 最小的状态。它的队列是堆，堆总是先给出最小的一项，可以用 heapq，或带 greater&lt;&gt; 的 priority_queue。</translation>
    </message>
    <message>
        <source>[1][9] was found last, but it has the least f.</source>
        <translation>[1][9] 是最后找到的，但它的 f 最小。</translation>
    </message>
    <message>
        <source>Look for the least f in the heap, on the right.</source>
        <translation>在右边的堆里找最小的 f。</translation>
    </message>
    <message>
        <source>A shorter way</source>
        <translation>更短的走法</translation>
    </message>
    <message>
        <source>A* can reach a state first by a longer way. So skip t only if it was seen and g[t] ≤ g[s] + 1. Otherwise set g[t] = g[s] + 1, and add t to the heap again. The old entry stays there, and is dropped when it comes out.</source>
        <translation>A* 第一次到达某个状态时，走的可能不是最短路。所以只有当 t 已经见过且 g[t] ≤ g[s] + 1 时才跳过；否则令 g[t] = g[s] + 1，再把 t 加入堆。旧的那一项留在堆里，出堆时丢弃。</translation>
    </message>
    <message>
        <source>When A* may stop</source>
        <translation>A* 何时可以停止</translation>
    </message>
    <message>
        <source>A* stops when the goal comes out of the heap, and not when it goes in. At the goal h is 0, so f is the length of its plan. Every state left in the heap has at least that f, so none of them can lead to a shorter plan.</source>
        <translation>A* 在终点出堆时停止，而不是在它入堆时。终点的 h 是 0，所以 f 就是方案的长度。堆里剩下的每个状态的 f 都不比它小，所以都不可能得到更短的方案。</translation>
    </message>
    <message>
        <source>Press End, then the left arrow key, and compare f with the heap.</source>
        <translation>按 End 键，再按左方向键，把 f 和堆里的比一比。</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>All three find the same number of steps, but not with the same work. Which one is best depends on the maze. For the contest, breadth-first search with lists of neighbours is enough.</source>
        <translation>三种搜索得到的步数相同，但工作量不同。哪一种最好取决于迷宫。对这道题来说，带邻居表的广度优先搜索就够了。</translation>
    </message>
    <message>
        <source>Guess which is done first, and press Space.</source>
        <translation>猜猜哪个先完成，然后按空格键。</translation>
    </message>
</context>
<context>
    <name>GhostPuzzle</name>
    <message>
        <source>Ghosts</source>
        <translation>鬼</translation>
    </message>
    <message>
        <source>“The Morning after Halloween”, UVa 1601</source>
        <translation>“万圣节后的早晨”，UVa 1601</translation>
    </message>
    <message>
        <source>Each ghost must reach the goal with its letter. In one step all of them move one cell or wait. Two may never share a cell or trade places. What is the fewest number of steps for all of them?</source>
        <translation>每个鬼都要走到标有自己字母的终点。每一步，所有鬼同时行动，各自移动一格或原地等待。两个鬼不能同处一格，也不能交换位置。最少几步能让它们全部到达终点？</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>初试身手</translation>
    </message>
    <message>
        <source>All move at once, and the last one counts.</source>
        <translation>大家同时走，以最后到的为准。</translation>
    </message>
    <message>
        <source>The lay-by</source>
        <translation>避让岔道</translation>
    </message>
    <message>
        <source>One steps aside so that the other can pass.</source>
        <translation>一个让到旁边，另一个才能通过。</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>你先请</translation>
    </message>
    <message>
        <source>A ghost must leave its goal again.</source>
        <translation>有个鬼到了终点还得再让开。</translation>
    </message>
    <message>
        <source>No way past</source>
        <translation>狭路相逢</translation>
    </message>
    <message>
        <source>They cannot pass in a plain corridor.</source>
        <translation>在没有岔道的走廊里，谁也过不去。</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>环岛</translation>
    </message>
    <message>
        <source>All four go the same way round the loop.</source>
        <translation>四个鬼沿同一方向绕圈。</translation>
    </message>
    <message>
        <source>The long night</source>
        <translation>漫漫长夜</translation>
    </message>
    <message>
        <source>They must walk far to pass each other.</source>
        <translation>要走很远，才能彼此错开。</translation>
    </message>
    <message>
        <source>Rush hour</source>
        <translation>高峰时段</translation>
    </message>
    <message>
        <source>Ten ghosts share a crossing.</source>
        <translation>十个鬼挤一个路口。</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>济济一堂</translation>
    </message>
    <message>
        <source>All 26 ghosts, in the fewest steps.</source>
        <translation>26 个鬼全部上场，步数还要最少。</translation>
    </message>
    <message>
        <source>the start of ghost %1</source>
        <translation>鬼 %1 的起点</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>终点 %1</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>鬼</translation>
    </message>
    <message>
        <source>Click where a ghost starts, then where its goal is. Drag either to move it; right-click deletes it.</source>
        <translation>先点击鬼的起点，再点击它的终点。两者都可拖动，右键可删除。</translation>
    </message>
    <message>
        <source>A maze holds 26 ghosts at most.</source>
        <translation>一个迷宫最多有 26 个鬼。</translation>
    </message>
    <message>
        <source>--algorithm: &apos;%1&apos; is not %2 or race</source>
        <translation>--algorithm：应为 %2 或 race，而不是“%1”</translation>
    </message>
    <message>
        <source>--by: a race goes by states</source>
        <translation>--by：竞速只能逐状态进行</translation>
    </message>
    <message>
        <source>--by: with more than four ghosts, a state has too many moves to go by lines</source>
        <translation>--by：鬼超过四个时，每个状态的走法太多，无法逐行进行</translation>
    </message>
    <message>
        <source>a table of states needs two ghosts or more, on at most %1 floor cells</source>
        <translation>状态表要求至少有两个鬼，且空地不超过 %1 格</translation>
    </message>
    <message>
        <source>--pair: &apos;%1&apos; is not the letters of two of this maze&apos;s ghosts</source>
        <translation>--pair：应为这个迷宫中两个鬼的字母，而不是“%1”</translation>
    </message>
    <message>
        <source>Each ghost has a small letter. It must get to its goal, which is the circle with the same capital letter.</source>
        <translation>每个鬼有一个小写字母。它要走到自己的终点，也就是写着同一个大写字母的圆圈。</translation>
    </message>
    <message>
        <source>In one step, all the ghosts act at the same time. Each one moves to the next white cell up, down, left or right, or it waits.</source>
        <translation>每一步里，所有鬼同时行动。每个鬼走到上、下、左、右相邻的白色格子，或者原地等待。</translation>
    </message>
    <message>
        <source>Two ghosts may never stand on the same cell, and may not swap places. A ghost may step on a cell that another is just leaving.</source>
        <translation>两个鬼不能站在同一个格子上，也不能互换位置。鬼可以走进另一个鬼正在离开的格子。</translation>
    </message>
    <message>
        <source>A ghost may cross any goal, and may leave its own goal again to let another pass.</source>
        <translation>鬼可以经过任何终点，也可以为了让路而再次离开自己的终点。</translation>
    </message>
    <message>
        <source>Find the fewest steps after which all the ghosts stand on their goals. If that cannot be done, write “impossible”.</source>
        <translation>最少走几步，所有鬼就都站在各自的终点上？如果做不到，就写“无解”。</translation>
    </message>
    <message>
        <source>The fewest steps: ________</source>
        <translation>最少步数：________</translation>
    </message>
    <message>
        <source>%1 stays on its goal.</source>
        <translation>%1 一直留在终点上。</translation>
    </message>
    <message>
        <source>%1 is home at step %2. It never waits.</source>
        <translation>%1 在第 %2 步到达终点，途中不等待。</translation>
    </message>
    <message>
        <source>%1 is home at step %2. Its waiting steps: %3.</source>
        <translation>%1 在第 %2 步到达终点，在第 %3 步等待。</translation>
    </message>
    <message>
        <source>A program reads a width, a height and a number of ghosts, then the rows (# is wall, a space is floor, a is a start, A its goal), until 0 0 0. It prints the fewest steps for each maze.</source>
        <translation>程序读入宽、高和鬼的个数，再读入各行（# 是墙，空格是空地，a 是起点，A 是它的终点），直到 0 0 0 为止。对每个迷宫输出最少步数。</translation>
    </message>
    <message>
        <source>A file has up to 10 mazes, each with sides of 4 to 16 cells and 1 to 3 ghosts. The border is wall, every 2 × 2 block has a wall, and there is always a plan. A run may take 12 s and 256 MiB.</source>
        <translation>一个文件最多有 10 个迷宫，每个的边长为 4 到 16 格，有 1 到 3 个鬼。边界是墙，每个 2 × 2 的区域里都有墙，并且一定有解。每次运行限时 12 秒，内存 256 MiB。</translation>
    </message>
</context>
<context>
    <name>GifMaker</name>
    <message numerus="yes">
        <source>The GIF shows %1 of the %Ln step(s), evenly spread.</source>
        <translation>
            <numerusform>GIF 从 %Ln 步中均匀选取了 %1 步。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JoinedFiles</name>
    <message>
        <source>%1 and %2 hold different puzzles, so they cannot share a list.</source>
        <translation>%1 和 %2 是不同的谜题，不能放进同一个列表。</translation>
    </message>
    <message>
        <source>From %1 on, these files hold more than one file can.</source>
        <translation>从 %1 起，这些文件的内容超过了一个文件的上限。</translation>
    </message>
</context>
<context>
    <name>ListingDialog</name>
    <message>
        <source>This page in a program</source>
        <translation>本页对应的程序</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Clear this list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>打开样例(&amp;X)</translation>
    </message>
    <message>
        <source>Mo&amp;ve the view</source>
        <translation>平移视图(&amp;V)</translation>
    </message>
    <message>
        <source>Pa&amp;rts of the window</source>
        <translation>窗口区域(&amp;R)</translation>
    </message>
    <message>
        <source>Text si&amp;ze</source>
        <translation>文字大小(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Lan&amp;guage (语言)</source>
        <translation>语言 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Mazes</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>教程：%1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools of this mode</source>
        <translation>本模式的工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Preferences (语言)</source>
        <translation>首选项 (Language)(&amp;P)</translation>
    </message>
    <message>
        <source>Point by &amp;keys</source>
        <translation>用键盘指点(&amp;K)</translation>
    </message>
</context>
<context>
    <name>NeighbourPicture</name>
    <message>
        <source>neighbours</source>
        <translation>相邻</translation>
    </message>
    <message>
        <source>a move into a wall</source>
        <translation>撞墙的走法</translation>
    </message>
</context>
<context>
    <name>NewDialog</name>
    <message>
        <source>New maze</source>
        <translation>新建迷宫</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>初始内容</translation>
    </message>
    <message>
        <source>An empty room</source>
        <translation>空房间</translation>
    </message>
    <message>
        <source>Solid wall</source>
        <translation>全是墙</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>迷宫 %1</translation>
    </message>
    <message>
        <source>Name: ________________________________</source>
        <translation>姓名：______________________________</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
</context>
<context>
    <name>PlanTable</name>
    <message>
        <source>out of reach</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>steps from the start, for these two alone</source>
        <translation>距起点的步数（只考虑这两个鬼）</translation>
    </message>
    <message>
        <source>the plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Two ghosts in a maze are one point in this table, and a plan is a line through it.</source>
        <translation>迷宫里的两个鬼是这张表中的一个点，方案则是穿过表的一条线。</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Lesson: %1</source>
        <translation>教程：%1</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>RaceTrack</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>已中断</translation>
    </message>
    <message numerus="yes">
        <source>%1 is done after %Ln state(s).</source>
        <translation>
            <numerusform>%1：扩展 %Ln 个状态后完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>BooMoo</source>
        <translation>BooMoo</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Which expands the fewest states?</source>
        <translation>谁扩展得最少？</translation>
    </message>
    <message>
        <source>A tie for first place</source>
        <translation>并列第一</translation>
    </message>
    <message>
        <source>%1 is done first</source>
        <translation>最先完成：%1</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>%1 of %2 states expanded</source>
        <translation>已扩展 %1 / %2 个状态</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Edges that move</source>
        <translation>移动哪条边</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两边</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>New cells</source>
        <translation>新增格子</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) will be cut off.</source>
        <translation>
            <numerusform>将裁掉 %Ln 个物件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>The search was stopped. You see the part that had run.</source>
        <translation>搜索已停止。这里显示的是已完成的部分。</translation>
    </message>
    <message>
        <source>This maze is too large for a plain search. You see its first part.</source>
        <translation>这个迷宫对朴素搜索来说太大，这里只显示搜索的开头部分。</translation>
    </message>
</context>
<context>
    <name>SearchEntries</name>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>queue ← [start]; dist[start] ← 0</source>
        <translation>queue ← [起点]; dist[起点] ← 0</translation>
    </message>
    <message>
        <source>while queue is not empty:</source>
        <translation>while queue 非空:</translation>
    </message>
    <message>
        <source>  s ← queue.pop_front()</source>
        <translation>  s ← queue.pop_front()</translation>
    </message>
    <message>
        <source>  for each joint move s → t:</source>
        <translation>  for 每种联合走法 s → t:</translation>
    </message>
    <message>
        <source>    if two meet or trade: skip</source>
        <translation>    if 同格或交换: 跳过</translation>
    </message>
    <message>
        <source>    if dist[t] ≠ −1: skip</source>
        <translation>    if dist[t] ≠ −1: 跳过</translation>
    </message>
    <message>
        <source>    dist[t] ← dist[s]+1; queue.push(t)</source>
        <translation>    dist[t] ← dist[s]+1; queue.push(t)</translation>
    </message>
    <message>
        <source>    if t is the goal: return dist[t]</source>
        <translation>    if t 是终点: return dist[t]</translation>
    </message>
    <message>
        <source>return impossible</source>
        <translation>return 无解</translation>
    </message>
    <message>
        <source>Takes the oldest state, so it sees all that is nearer than the goal.</source>
        <translation>每次取最早入队的状态，所以比终点近的状态都会访问到。</translation>
    </message>
    <message>
        <source>Queue: %1 waiting</source>
        <translation>队列：%1 个待扩展</translation>
    </message>
    <message>
        <source>No state is left to expand, so no way leads from the start to the goal.</source>
        <translation>已没有可扩展的状态，所以从起点到不了终点。</translation>
    </message>
    <message>
        <source>Two-way</source>
        <translation>双向广搜</translation>
    </message>
    <message>
        <source>q[0] ← [start]; d[0][start] ← 0</source>
        <translation>q[0] ← [起点]; d[0][起点] ← 0</translation>
    </message>
    <message>
        <source>q[1] ← [goal];  d[1][goal] ← 0</source>
        <translation>q[1] ← [终点]; d[1][终点] ← 0</translation>
    </message>
    <message>
        <source>while neither queue is empty:</source>
        <translation>while 两个队列都非空:</translation>
    </message>
    <message>
        <source>  i ← side of shorter q; j ← other</source>
        <translation>  i ← 队列较短的一端; j ← 另一端</translation>
    </message>
    <message>
        <source>  for each s now in q[i]: pop it</source>
        <translation>  for q[i] 中现有的 s: 出队</translation>
    </message>
    <message>
        <source>    for each joint move s → t:</source>
        <translation>    for 每种联合走法 s → t:</translation>
    </message>
    <message>
        <source>      if two meet or trade: skip</source>
        <translation>      if 同格或交换: 跳过</translation>
    </message>
    <message>
        <source>      if t is in d[j]:</source>
        <translation>      if t 在 d[j] 中:</translation>
    </message>
    <message>
        <source>        return d[i][s] + 1 + d[j][t]</source>
        <translation>        return d[i][s] + 1 + d[j][t]</translation>
    </message>
    <message>
        <source>      if t is in d[i]: skip</source>
        <translation>      if t 在 d[i] 中: 跳过</translation>
    </message>
    <message>
        <source>      d[i][t] ← d[i][s]+1; q[i].push(t)</source>
        <translation>      d[i][t] ← d[i][s]+1; q[i].push(t)</translation>
    </message>
    <message>
        <source>Grows a wave from each end, always on the side with the shorter queue.</source>
        <translation>从两端各发出一道波纹，每次扩展队列较短的一端。</translation>
    </message>
    <message>
        <source>q[0], from the start: %1 waiting</source>
        <translation>q[0]（从起点）：%1 个待扩展</translation>
    </message>
    <message>
        <source>q[1], from the goal: %1 waiting</source>
        <translation>q[1]（从终点）：%1 个待扩展</translation>
    </message>
    <message>
        <source>Next comes the side with the shorter queue.</source>
        <translation>接下来扩展队列较短的一端。</translation>
    </message>
    <message>
        <source>One side has run out of states without meeting the other, so no way leads from the start to the goal.</source>
        <translation>一端的状态已扩展完，仍未与另一端相遇，所以从起点到不了终点。</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>far[i] ← steps to ghost i&apos;s goal</source>
        <translation>far[i] ← 到鬼 i 的终点的步数</translation>
    </message>
    <message>
        <source>h(s) = the largest far[i][s[i]]</source>
        <translation>h(s) = far[i][s[i]] 的最大值</translation>
    </message>
    <message>
        <source>g[start] ← 0; heap ← [start]</source>
        <translation>g[起点] ← 0; heap ← [起点]</translation>
    </message>
    <message>
        <source>while heap is not empty:</source>
        <translation>while heap 非空:</translation>
    </message>
    <message>
        <source>  f, s ← heap.pop(), the least f</source>
        <translation>  f, s ← heap.pop()，f 最小者</translation>
    </message>
    <message>
        <source>  (drop outdated ones: f &gt; g[s]+h(s))</source>
        <translation>  (丢弃过时项: f &gt; g[s]+h(s))</translation>
    </message>
    <message>
        <source>  if s is the goal: return g[s]</source>
        <translation>  if s 是终点: return g[s]</translation>
    </message>
    <message>
        <source>    if t in g and g[t] ≤ g[s]+1: skip</source>
        <translation>    if 有 g[t] 且 g[t] ≤ g[s]+1: 跳过</translation>
    </message>
    <message>
        <source>    g[t] ← g[s]+1; push t, g[t]+h(t)</source>
        <translation>    g[t] ← g[s]+1; 入堆 t, g[t]+h(t)</translation>
    </message>
    <message>
        <source>Takes the state that promises the shortest plan. The better it can guess, the less it sees.</source>
        <translation>每次取预计方案最短的状态。估价函数越准，访问的状态越少。</translation>
    </message>
    <message>
        <source>Heap, by g + h = f: %1 waiting</source>
        <translation>堆（按 g + h = f）：%1 个待扩展</translation>
    </message>
    <message>
        <source>f = g + h: the steps so far, and what the slowest ghost would still need alone.</source>
        <translation>f = g + h：已走的步数，加上最慢的鬼单独走还需要的步数。</translation>
    </message>
    <message>
        <source>All three expand one state at a time, so the one that needs the fewest is done first.</source>
        <translation>三种搜索都是一次扩展一个状态，所以需要扩展得最少的那个最先完成。</translation>
    </message>
</context>
<context>
    <name>SearchTable</name>
    <message>
        <source>not reached</source>
        <translation>未到达</translation>
    </message>
    <message>
        <source>the way there</source>
        <translation>到此的路径</translation>
    </message>
    <message>
        <source>where the sides meet</source>
        <translation>两端相遇处</translation>
    </message>
</context>
<context>
    <name>SearchText</name>
    <message numerus="yes">
        <source>A plan of %Ln step(s)</source>
        <translation>
            <numerusform>方案共 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>暂无答案</translation>
    </message>
    <message>
        <source>Start at %1</source>
        <translation>从 %1 出发</translation>
    </message>
    <message>
        <source>Expanding %1</source>
        <translation>扩展 %1</translation>
    </message>
    <message>
        <source>States with f = %1</source>
        <translation>f = %1 的状态</translation>
    </message>
    <message>
        <source>The floor cells are numbered, so a state is one number for each ghost. The goal is %1.</source>
        <translation>空地都已编号，所以状态就是每个鬼所在格子的编号。终点是 %1。</translation>
    </message>
    <message>
        <source>The start is the goal, so there is nothing to search.</source>
        <translation>起点就是终点，无需搜索。</translation>
    </message>
    <message>
        <source>For the plan itself, also store which state each came from, and follow that back from the goal.</source>
        <translation>要得到具体方案，还需记录每个状态的前驱，再从终点倒推回去。</translation>
    </message>
    <message numerus="yes">
        <source>The sides meet between %1 and %2. That makes %3 from the start + 1 + %4 to the goal = %Ln step(s).</source>
        <translation>
            <numerusform>两端在 %1 和 %2 之间相遇。距起点 %3 步 + 1 + 距终点 %4 步 = %Ln 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expanding %Ln state(s) found %1 more.</source>
        <translation>
            <numerusform>扩展 %Ln 个状态，又找到 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expanding the %Ln state(s) of the layer before found %1 at this distance.</source>
        <translation>
            <numerusform>扩展上一层的 %Ln 个状态，找到本层的 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>它%1。</translation>
    </message>
    <message numerus="yes">
        <source>Its moves find %Ln new state(s) for the queue.</source>
        <translation>
            <numerusform>它有 %Ln 个新的后继状态入队。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its moves find no new state.</source>
        <translation>它没有新的后继状态。</translation>
    </message>
    <message>
        <source>There are still states to expand, so the search goes on.</source>
        <translation>还有状态待扩展，搜索继续。</translation>
    </message>
    <message>
        <source>The goal&apos;s queue is shorter. All that is in it now is one layer, and is expanded next.</source>
        <translation>终点一端的队列更短。其中现有的状态正好是一层，接下来扩展这一层。</translation>
    </message>
    <message>
        <source>The start&apos;s queue is not the longer one. All that is in it now is one layer, and is expanded next.</source>
        <translation>起点一端的队列不比另一端长。其中现有的状态正好是一层，接下来扩展这一层。</translation>
    </message>
    <message>
        <source>It is the goal. No state in the heap has a smaller f, so no plan is shorter.</source>
        <translation>它就是终点。堆中没有 f 更小的状态，所以没有更短的方案。</translation>
    </message>
    <message>
        <source>It is not the goal. A* asks this on taking a state: only then is its g sure to be least.</source>
        <translation>它不是终点。A* 在取出状态时才做这个判断：只有这时，它的 g 才一定最小。</translation>
    </message>
    <message>
        <source>It has waited longest, and lies %1.</source>
        <translation>它最早入队，%1。</translation>
    </message>
    <message>
        <source>Each ghost moves one cell or waits. This choice leads to t = %1.</source>
        <translation>每个鬼移动一格或原地等待。这种走法得到 t = %1。</translation>
    </message>
    <message>
        <source>In %1 two ghosts would share a cell: skip it.</source>
        <translation>在 %1 中有两个鬼同处一格：跳过。</translation>
    </message>
    <message>
        <source>To reach %1 two ghosts would trade places: skip it.</source>
        <translation>走到 %1 需要两个鬼交换位置：跳过。</translation>
    </message>
    <message>
        <source>The move to %1 keeps the rules.</source>
        <translation>走到 %1 是合法的。</translation>
    </message>
    <message>
        <source>The other side has found %1, so the two sides meet.</source>
        <translation>另一端已访问过 %1，两端相遇。</translation>
    </message>
    <message>
        <source>The other side has not found %1.</source>
        <translation>另一端还没访问过 %1。</translation>
    </message>
    <message>
        <source>%1 was found before, and this way is not shorter: skip it.</source>
        <translation>%1 已访问过，这条路径并不更短：跳过。</translation>
    </message>
    <message>
        <source>%1 is new.</source>
        <translation>%1 是新状态。</translation>
    </message>
    <message>
        <source>%1 was found before, but this way is shorter. Its copy in the heap is now outdated.</source>
        <translation>%1 已访问过，但这条路径更短。它在堆中的旧记录就过时了。</translation>
    </message>
    <message>
        <source>%1 lies %2, and joins the back of the queue.</source>
        <translation>%1 %2，加入队尾。</translation>
    </message>
    <message>
        <source>%1 is the goal.</source>
        <translation>%1 就是终点。</translation>
    </message>
    <message>
        <source>%1 is not the goal.</source>
        <translation>%1 不是终点。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 需 %2 步</translation>
    </message>
    <message>
        <source>f = g + h = %1 + %2 = %3. g is the steps so far, and h the most that one ghost needs alone: %4.</source>
        <translation>f = g + h = %1 + %2 = %3。g 是已走的步数，h 是各鬼单独走所需步数的最大值：%4。</translation>
    </message>
</context>
<context>
    <name>SearchTrack</name>
    <message>
        <source>Line %1 of %2</source>
        <translation>已执行 %1 / %2 行</translation>
    </message>
    <message>
        <source>State %1 of %2</source>
        <translation>状态 %1 / %2</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>第 %1 / %2 层</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>how many known states have that ghost there</source>
        <translation>该鬼位于此格的已知状态数</translation>
    </message>
    <message>
        <source>the same from the goal</source>
        <translation>同前，从终点搜</translation>
    </message>
    <message>
        <source>to its parent</source>
        <translation>指向前驱</translation>
    </message>
    <message>
        <source>States waiting to be expanded</source>
        <translation>待扩展的状态数</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Everywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>The five modes</source>
        <translation>五种模式</translation>
    </message>
    <message>
        <source>%1 to 5</source>
        <translation>%1 至 5</translation>
    </message>
    <message>
        <source>Previous, next maze</source>
        <translation>上一个、下一个迷宫</translation>
    </message>
    <message>
        <source>Zoom in, out</source>
        <translation>放大、缩小</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以鼠标为中心缩放</translation>
    </message>
    <message>
        <source>Ctrl+wheel, pinch</source>
        <translation>Ctrl+滚轮、双指捏合</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>平移视图</translation>
    </message>
    <message>
        <source>Shift+arrows, middle drag</source>
        <translation>Shift+方向键、中键拖动</translation>
    </message>
    <message>
        <source>List, timeline, panel</source>
        <translation>列表、时间轴、侧栏</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Hide answers, show this one</source>
        <translation>隐藏答案、显示当前答案</translation>
    </message>
    <message>
        <source>Generate, export</source>
        <translation>生成、导出</translation>
    </message>
    <message>
        <source>Solve again, stop</source>
        <translation>重新求解、停止</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>撤销、重做</translation>
    </message>
    <message>
        <source>Copy, paste</source>
        <translation>复制、粘贴</translation>
    </message>
    <message>
        <source>Watch and Search</source>
        <translation>观看和搜索</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step back, forward</source>
        <translation>上一步、下一步</translation>
    </message>
    <message>
        <source>First, last step</source>
        <translation>跳到开头、结尾</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>减速、加速</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>循环播放</translation>
    </message>
    <message>
        <source>Table of states, graph of boards</source>
        <translation>状态表、棋盘转移图</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Move the cell cursor</source>
        <translation>移动格子光标</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Use the brush</source>
        <translation>使用画笔</translation>
    </message>
    <message>
        <source>Enter, left button</source>
        <translation>Enter、左键</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Delete, right button</source>
        <translation>Delete、右键</translation>
    </message>
    <message>
        <source>Pick up or drop a piece</source>
        <translation>拿起或放下物件</translation>
    </message>
    <message>
        <source>Space, drag</source>
        <translation>空格键、拖动</translation>
    </message>
    <message>
        <source>Wall, floor</source>
        <translation>墙、空地</translation>
    </message>
    <message>
        <source>W, F</source>
        <translation>W、F</translation>
    </message>
    <message>
        <source>Ghost, cow, paper</source>
        <translation>鬼、奶牛、纸条</translation>
    </message>
    <message>
        <source>G, C, P</source>
        <translation>G、C、P</translation>
    </message>
    <message>
        <source>A paper&apos;s letter, square</source>
        <translation>纸条的字母、棋格</translation>
    </message>
    <message>
        <source>M or O, 1 to 9</source>
        <translation>M 或 O、1 至 9</translation>
    </message>
    <message>
        <source>Freehand, line, box, fill</source>
        <translation>手绘、直线、矩形、填充</translation>
    </message>
    <message>
        <source>B, L, R, A</source>
        <translation>B、L、R、A</translation>
    </message>
    <message>
        <source>Select a rectangle, all</source>
        <translation>框选、全选</translation>
    </message>
    <message>
        <source>S  /  Ctrl+A</source>
        <translation>S  /  Ctrl+A</translation>
    </message>
    <message>
        <source>What if; wrong rules caught</source>
        <translation>改一格会怎样；卡掉的错误规则</translation>
    </message>
    <message>
        <source>I; K</source>
        <translation>I；K</translation>
    </message>
    <message>
        <source>The maze as text</source>
        <translation>迷宫的文本</translation>
    </message>
    <message>
        <source>Move the cow or a ghost</source>
        <translation>移动奶牛或鬼</translation>
    </message>
    <message>
        <source>Arrows, click</source>
        <translation>方向键、点击</translation>
    </message>
    <message>
        <source>Choose a ghost</source>
        <translation>选择鬼</translation>
    </message>
    <message>
        <source>Its letter, click</source>
        <translation>对应字母、点击</translation>
    </message>
    <message>
        <source>Take the step</source>
        <translation>走这一步</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>?</source>
        <translation>?</translation>
    </message>
    <message>
        <source>Restart, finish</source>
        <translation>重新开始、自动走完</translation>
    </message>
    <message>
        <source>Ctrl+Home  /  Ctrl+End</source>
        <translation>Ctrl+Home  /  Ctrl+End</translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation>退回一步</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>对拍</translation>
    </message>
    <message>
        <source>Choose a source, run it</source>
        <translation>选择源文件、运行</translation>
    </message>
    <message>
        <source>Ctrl+K  /  Ctrl+Enter</source>
        <translation>Ctrl+K  /  Ctrl+Enter</translation>
    </message>
    <message>
        <source>Each mode&apos;s other keys</source>
        <translation>各模式的其他按键</translation>
    </message>
    <message>
        <source>  /  </source>
        <translation>  /  </translation>
    </message>
    <message>
        <source>Keyboard and mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>Draw a maze, have it solved, and see why.</source>
        <translation>画出迷宫，求出答案，看懂原因。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>BooMoo uses Qt %1 under the GNU Lesser General Public License (LGPL), version 3. It also uses CaDiCaL, CLI11, giflib, ICU and nlohmann-json.</source>
        <translation>BooMoo 依据 GNU 宽通用公共许可证（LGPL）第 3 版使用 Qt %1，还使用了 CaDiCaL、CLI11、giflib、ICU 和 nlohmann-json。</translation>
    </message>
    <message>
        <source>Show their licences</source>
        <translation>显示它们的许可证</translation>
    </message>
    <message>
        <source>Show all, the route, follow</source>
        <translation>显示全部、路线、跟随</translation>
    </message>
    <message>
        <source>Previous, next, all boards</source>
        <translation>上一个、下一个、全部棋盘</translation>
    </message>
    <message>
        <source>P, N, A</source>
        <translation>P、N、A</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>in the View menu</source>
        <translation>见“视图”菜单</translation>
    </message>
    <message>
        <source>Point in them, click</source>
        <translation>在其中指点、点击</translation>
    </message>
    <message>
        <source>Ctrl+arrows  /  Ctrl+Enter</source>
        <translation>Ctrl+方向键  /  Ctrl+Enter</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>输入与输出</translation>
    </message>
    <message>
        <source>Sample input (a space is shown as ·)</source>
        <translation>样例输入（空格显示为 ·）</translation>
    </message>
    <message>
        <source>Its output</source>
        <translation>样例输出</translation>
    </message>
</context>
<context>
    <name>StateText</name>
    <message numerus="yes">
        <source>%Ln step(s) from the goal</source>
        <translation>
            <numerusform>距终点 %Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) from the start</source>
        <translation>
            <numerusform>距起点 %Ln 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoryText</name>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Steps %1–%2: %3</source>
        <translation>第 %1–%2 步：%3</translation>
    </message>
    <message>
        <source>%1 goes away from its goal, to where there is room to pass.</source>
        <translation>%1 远离终点，前往能错开的地方。</translation>
    </message>
    <message>
        <source>%1 go away from their goals, to where there is room to pass.</source>
        <translation>%1 远离各自的终点，前往能错开的地方。</translation>
    </message>
    <message>
        <source>%1 goes away from its goal, to keep out of the way.</source>
        <translation>%1 远离终点，以免挡路。</translation>
    </message>
    <message>
        <source>%1 go away from their goals, to keep out of the way.</source>
        <translation>%1 远离各自的终点，以免挡路。</translation>
    </message>
    <message>
        <source>%1 waits for %2 to clear the way.</source>
        <translation>%1 等 %2 把路让开。</translation>
    </message>
    <message>
        <source>%1 takes a shortest way home.</source>
        <translation>%1 沿最短路径走到终点。</translation>
    </message>
    <message>
        <source>all go straight home, and arrive together.</source>
        <translation>所有鬼直奔终点，同时到达。</translation>
    </message>
    <message>
        <source>all go straight home, and %1 arrives last.</source>
        <translation>所有鬼直奔终点，%1 最后到达。</translation>
    </message>
    <message>
        <source>all go straight home, and %1 arrive last.</source>
        <translation>所有鬼直奔终点，%1 最后到达。</translation>
    </message>
    <message>
        <source>%1 leaves its goal so that %2 can pass.</source>
        <translation>%1 离开终点，让 %2 通过。</translation>
    </message>
    <message>
        <source>%1 steps aside so that %2 can pass.</source>
        <translation>%1 避到一旁，让 %2 通过。</translation>
    </message>
    <message>
        <source>%1 waits in the siding so that %2 can pass.</source>
        <translation>%1 在岔道里等待，让 %2 通过。</translation>
    </message>
    <message>
        <source>%1 steps into the siding so that %2 can pass.</source>
        <translation>%1 躲进岔道，让 %2 通过。</translation>
    </message>
</context>
<context>
    <name>TableDiagram</name>
    <message>
        <source>%1: both on one cell</source>
        <translation>%1：两鬼同格</translation>
    </message>
    <message>
        <source>%1: not reached</source>
        <translation>%1：未到达</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: at best %2</source>
        <translation>%1：最优时%2</translation>
    </message>
    <message>
        <source>both on one cell</source>
        <translation>两鬼同格</translation>
    </message>
    <message>
        <source>both at home</source>
        <translation>都在终点</translation>
    </message>
    <message>
        <source>another ghost&apos;s cell</source>
        <translation>被别的鬼占据</translation>
    </message>
    <message>
        <source>where ghost %1 stands</source>
        <translation>鬼 %1 的位置</translation>
    </message>
</context>
<context>
    <name>TestSetDialog</name>
    <message>
        <source>Export as a test set</source>
        <translation>导出为测试数据</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Made by BooMoo</source>
        <translation>由 BooMoo 生成</translation>
    </message>
    <message>
        <source>Of this file</source>
        <translation>来自此文件</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>随机种子(&amp;S)</translation>
    </message>
    <message>
        <source>A folder for the tests</source>
        <translation>存放测试数据的文件夹</translation>
    </message>
    <message>
        <source>BooMoo is working out which bugs the tests catch.</source>
        <translation>BooMoo 正在分析这些测试数据能卡掉哪些错误。</translation>
    </message>
    <message>
        <source>Not caught: %1</source>
        <translation>卡不掉：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Numbered files</source>
        <translation>编号的文件</translation>
    </message>
    <message>
        <source>ICPC package</source>
        <translation>ICPC 题目包</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) of input and answer files. The list shows which bugs they catch.</source>
        <translation>
            <numerusform>共 %Ln 对输入和答案文件。列表显示它们能查出哪些错误。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WalkTrack</name>
    <message>
        <source>She starts with an empty board.</source>
        <translation>她出发时棋盘是空的。</translation>
    </message>
    <message>
        <source>She steps on bare floor.</source>
        <translation>她走到没有纸条的空地上。</translation>
    </message>
    <message>
        <source>%1 is ignored: that square already holds %2.</source>
        <translation>%1 不起作用：该棋格已有 %2。</translation>
    </message>
    <message>
        <source>%1 writes %2 in row %3, column %4.</source>
        <translation>%1 在第 %3 行第 %4 列写下 %2。</translation>
    </message>
    <message>
        <source>%1 MOO: she wins!</source>
        <translation>%1MOO，她赢了！</translation>
    </message>
</context>
<context>
    <name>WaveArt</name>
    <message>
        <source>fewest steps from the start, wherever the others are</source>
        <translation>距起点的最少步数（其他鬼位置不限）</translation>
    </message>
    <message>
        <source>paler: more of its states are waiting</source>
        <translation>越浅，待扩展的状态越多</translation>
    </message>
    <message>
        <source>from both</source>
        <translation>两端都到过</translation>
    </message>
    <message>
        <source>steps from the start</source>
        <translation>距起点的步数</translation>
    </message>
    <message>
        <source>steps from the goal</source>
        <translation>距终点的步数</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待扩展</translation>
    </message>
    <message>
        <source>waiting, from the goal</source>
        <translation>待扩展（终点一端）</translation>
    </message>
</context>
<context>
    <name>WhyBoards</name>
    <message numerus="yes">
        <source>Wherever she walks, she can write only %Ln board(s), counting the empty one. None reads MOO.</source>
        <translation>
            <numerusform>无论怎么走，她都只能写出 %Ln 种棋盘（含空棋盘），其中没有一种连成 MOO。</numerusform>
        </translation>
    </message>
    <message>
        <source>She can spell MOO only as %1.</source>
        <translation>她只能用 %1 拼出 MOO。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln board(s))</source>
        <translation>
            <numerusform>%1（%Ln 种棋盘）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>She can spell MOO in %Ln way(s).</source>
        <translation>
            <numerusform>她有 %Ln 种方式拼出 MOO。</numerusform>
        </translation>
    </message>
    <message>
        <source>She can spell MOO as %1.</source>
        <translation>她能这样拼出 MOO：%1。</translation>
    </message>
    <message>
        <source>Each other choice of letters on the way makes another board.</source>
        <translation>沿途写下的其他字母不同，棋盘也就不同。</translation>
    </message>
    <message numerus="yes">
        <source>A board with several such lines counts once; she has %Ln of those.</source>
        <translation>
            <numerusform>有多处连成 MOO 的棋盘只算一次，这样的棋盘有 %Ln 种。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every walk that wins writes the same letters.</source>
        <translation>每条获胜路线写下的字母都相同。</translation>
    </message>
    <message>
        <source>Her boards differ in which of %1 she takes on the way, though not every choice is open to her.</source>
        <translation>各棋盘的区别在于她沿途踩了 %1 中的哪几张，但并非每种组合都走得出来。</translation>
    </message>
    <message>
        <source>On the way she can take %1 or leave it.</source>
        <translation>沿途的 %1 可踩可不踩。</translation>
    </message>
    <message>
        <source>On the way she can take or leave each of %1: %2 = %3 boards.</source>
        <translation>沿途的 %1 每张都可踩可不踩：%2 = %3 种棋盘。</translation>
    </message>
    <message>
        <source>No row, column or diagonal of this board reads MOO.</source>
        <translation>这个棋盘的行、列和对角线都没有连成 MOO。</translation>
    </message>
    <message>
        <source>With these squares, no row, column or diagonal can read MOO.</source>
        <translation>棋格这样填，任何行、列或对角线都连不成 MOO。</translation>
    </message>
    <message>
        <source>It has MOO more than once. Whichever letter came last, she would have won before it, and stopped.</source>
        <translation>它不止一处连成 MOO。无论最后写哪个字母，她在那之前都已获胜并停下了。</translation>
    </message>
    <message>
        <source>The maze has no paper %1.</source>
        <translation>迷宫中没有纸条 %1。</translation>
    </message>
    <message>
        <source>Walls cut her off from %1.</source>
        <translation>她和 %1 被墙隔开了。</translation>
    </message>
    <message>
        <source>She can write each of these letters, but in every order she wins, and stops, before she has them all. The nearest that she comes is %1</source>
        <translation>这些字母她都能写，但无论按什么顺序，没写全她就已获胜并停下。她能写出的最接近的棋盘是 %1</translation>
    </message>
    <message numerus="yes">
        <source>She can write %Ln board(s) like this, but none reads MOO.</source>
        <translation>
            <numerusform>她能写出 %Ln 种这样的棋盘，但都没有连成 MOO。</numerusform>
        </translation>
    </message>
    <message>
        <source>To reach %1 she must cross %2, where she has already won.</source>
        <translation>要到 %1 必须经过 %2，而她在那里就已获胜。</translation>
    </message>
    <message>
        <source>To reach %1 she must cross %2, which writes a letter that does not belong on this board.</source>
        <translation>要到 %1 必须经过 %2，而那会写下这个棋盘上不该有的字母。</translation>
    </message>
    <message>
        <source>To reach %1 she must cross %2, where she has already won, or %3, which writes a letter that does not belong on this board.</source>
        <translation>要到 %1，要么经过 %2，可她在那里就已获胜；要么经过 %3，可那会写下这个棋盘上不该有的字母。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
</context>
<context>
    <name>WhyText</name>
    <message>
        <source>Why %1?</source>
        <translation>为什么是 %1？</translation>
    </message>
    <message>
        <source>Why impossible?</source>
        <translation>为什么无解？</translation>
    </message>
    <message>
        <source>What is known</source>
        <translation>已知情况</translation>
    </message>
    <message>
        <source>Ghost %1 can reach only the tinted cells, and its goal is not one of them.</source>
        <translation>鬼 %1 只能到达着色的格子，而它的终点不在其中。</translation>
    </message>
    <message>
        <source>Each ghost could get home alone. But %1 must change their order, and the place to pass, which is marked more strongly, is too tight for that.</source>
        <translation>每个鬼单独走都能到达终点。但 %1 必须调换先后顺序，而可供错开的地方（着色更重处）太窄了。</translation>
    </message>
    <message>
        <source>Each ghost could get home alone. But %1 must change their order, and the tinted cells leave them no room to do that.</source>
        <translation>每个鬼单独走都能到达终点。但 %1 必须调换先后顺序，而着色的格子里没有地方让它们错开。</translation>
    </message>
    <message>
        <source>Ghost %1 cannot reach its goal, so there is no plan.</source>
        <translation>鬼 %1 到不了终点，所以无解。</translation>
    </message>
    <message>
        <source>Ghost %1 is alone, so it takes a shortest route.</source>
        <translation>只有鬼 %1 一个，直接走最短路径即可。</translation>
    </message>
    <message numerus="yes">
        <source>Ghost %1 has the longest way: %Ln step(s) if it were alone.</source>
        <translation>
            <numerusform>鬼 %1 的路最远：单独走需要 %Ln 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Letting each other pass takes at least %Ln more step(s).</source>
        <translation>
            <numerusform>互相让路至少还要多花 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The others keep out of its way, and are home by then.</source>
        <translation>其他鬼不挡它的路，届时也都已到达终点。</translation>
    </message>
    <message>
        <source>Ghosts %1 would need as long even without the others.</source>
        <translation>即使没有其他鬼，鬼 %1 也需要这么多步。</translation>
    </message>
    <message>
        <source>Without any one of the ghosts, the plan would be shorter.</source>
        <translation>去掉任何一个鬼，方案都会变短。</translation>
    </message>
    <message>
        <source>Here only %1 are shown, each on its own shortest route.</source>
        <translation>这里只显示 %1，它们各走各的最短路径。</translation>
    </message>
    <message>
        <source>Here each ghost takes its own shortest route and ignores the others.</source>
        <translation>这里每个鬼都走自己的最短路径，不管其他鬼。</translation>
    </message>
    <message>
        <source>That fails at step %1: %2</source>
        <translation>到第 %1 步就行不通了：%2</translation>
    </message>
    <message>
        <source>Show where their routes collide</source>
        <translation>看它们的路径在哪里冲突</translation>
    </message>
    <message>
        <source>Show where %1 collide</source>
        <translation>看 %1 在哪里冲突</translation>
    </message>
    <message numerus="yes">
        <source>Ghost %1 arrives last. Alone it would need %Ln step(s).</source>
        <translation>
            <numerusform>鬼 %1 最后到达。它单独走需要 %Ln 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To get past the others it goes %Ln step(s) the wrong way, and as many back.</source>
        <translation>
            <numerusform>为了与其他鬼错开，它朝远离终点的方向走了 %Ln 步，又花同样的步数走回来。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It waits for %Ln step(s).</source>
        <translation>
            <numerusform>它等待了 %Ln 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Alone, it would need %Ln step(s)</source>
        <translation>
            <numerusform>单独走需要 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot reach its goal</source>
        <translation>到不了终点</translation>
    </message>
    <message>
        <source>Stays at its goal</source>
        <translation>一直待在终点</translation>
    </message>
    <message>
        <source>Arrives at step %1</source>
        <translation>第 %1 步到达</translation>
    </message>
    <message numerus="yes">
        <source>Arrives at step %1, after %Ln wait(s)</source>
        <translation>
            <numerusform>第 %1 步到达，途中等待 %Ln 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation>
            <numerusform>%Ln 个状态</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>This joins two whole sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1，第 %2 行第 %3 个字符：%4</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>%1 is a pipe or a device, not a file.</source>
        <translation>%1 是管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>%1 is read-only. Choose another name.</source>
        <translation>%1 是只读文件。请换一个文件名。</translation>
    </message>
    <message>
        <source>%1 is already there, and is no part of this test set. Choose an empty folder.</source>
        <translation>%1 已存在，且不属于这套测试数据。请选择一个空文件夹。</translation>
    </message>
    <message>
        <source>The open mazes come from %1, so an export may not replace it. Choose another name.</source>
        <translation>当前打开的迷宫来自 %1，导出时不能覆盖它。请换一个文件名。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>It is shown with x and y swapped.</source>
        <translation>现已按对调后显示。</translation>
    </message>
    <message>
        <source>%1 is open in another program. Close it there, or choose another name.</source>
        <translation>%1 已在另一个程序中打开。请先在那里关闭它，或者换一个名字。</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Print a worksheet</source>
        <translation>打印练习卷</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>Mazes on a page</source>
        <translation>每页迷宫数</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>保存练习卷</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>无法生成 PDF。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机未能接收这些页面。</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>The mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>&amp;Boards in the key</source>
        <translation>答案中的棋盘数(&amp;B)</translation>
    </message>
    <message>
        <source>The key shows up to this many winning boards for each maze</source>
        <translation>每个迷宫的答案最多列出这么多个获胜棋盘</translation>
    </message>
    <message numerus="yes">
        <source>The worksheet has the rules and the %Ln maze(s) of this file. The key with the answers begins on a new page.</source>
        <translation>
            <numerusform>练习卷包含规则和本文件的 %Ln 个迷宫。答案另起一页。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Answers</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Your guess?</source>
        <translation>你猜呢？</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::BoardFilter</name>
    <message>
        <source>Filter the winning boards</source>
        <translation>筛选获胜棋盘</translation>
    </message>
    <message>
        <source>Click a square to show only boards with M there, with O, or with nothing</source>
        <translation>点击棋格，只显示该处为 M、为 O 或为空的棋盘</translation>
    </message>
</context>
<context>
    <name>boomoo::app::BoardQuestion</name>
    <message>
        <source>A board to ask about</source>
        <translation>要询问的棋盘</translation>
    </message>
    <message>
        <source>Why not this board? Type or paste its nine squares row by row, such as MOO.M....</source>
        <translation>这个棋盘为什么不算？逐行输入或粘贴它的九个棋格，例如 MOO.M....</translation>
    </message>
    <message>
        <source>A board has nine squares, row by row. Each is M, O, a dot if it is empty, or ? for any.</source>
        <translation>棋盘有九个棋格，请逐行输入：M、O、英文句点（空）或 ?（任意）。</translation>
    </message>
    <message>
        <source>Type a board, such as MOO.M....</source>
        <translation>输入棋盘，如 MOO.M....</translation>
    </message>
    <message numerus="yes">
        <source>It matches %Ln winning board(s).</source>
        <translation>
            <numerusform>有 %Ln 个获胜棋盘与它相符。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::Canvas</name>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
</context>
<context>
    <name>boomoo::app::CaptionBar</name>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
</context>
<context>
    <name>boomoo::app::CatchList</name>
    <message>
        <source>Which wrong rules does it &amp;catch?</source>
        <translation>能卡掉哪些错误规则(&amp;C)？</translation>
    </message>
    <message>
        <source>Wrong rules</source>
        <translation>错误规则</translation>
    </message>
    <message>
        <source>Caught: %1</source>
        <translation>能卡掉：%1</translation>
    </message>
    <message>
        <source>Not caught: %1</source>
        <translation>卡不掉：%1</translation>
    </message>
    <message>
        <source>%1 caught, %2 not caught.</source>
        <translation>能卡掉 %1 条，卡不掉 %2 条。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::ClaimPane</name>
    <message>
        <source>Wrong rules</source>
        <translation>错误规则</translation>
    </message>
    <message>
        <source>What my program says</source>
        <translation>我的程序的输出</translation>
    </message>
    <message>
        <source>My program says</source>
        <translation>我的程序输出</translation>
    </message>
    <message>
        <source>Type the number that your program prints for this maze, and see which wrong rules give it.</source>
        <translation>输入你的程序对这个迷宫输出的数，看看哪些错误规则会得出它。</translation>
    </message>
    <message>
        <source>That is the right answer.</source>
        <translation>这就是正确答案。</translation>
    </message>
    <message>
        <source>No wrong rule that BooMoo knows gives that here. Let it run your program to learn more.</source>
        <translation>BooMoo 已知的错误规则在这里都得不出这个数。让它运行你的程序，可以了解更多。</translation>
    </message>
    <message>
        <source>These wrong rules leave no plan here:</source>
        <translation>按这些错误规则，这里无解：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong rule(s) would give that here:</source>
        <translation>
            <numerusform>有 %Ln 条错误规则在这里会得出这个数：</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::ClassPane</name>
    <message>
        <source>Choose a fol&amp;der…</source>
        <translation>选择文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>Choose the class&apos;s folder</source>
        <translation>选择班级的文件夹</translation>
    </message>
    <message>
        <source>Choose &amp;sources…</source>
        <translation>选择多个源文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Judge all &amp;by the test set</source>
        <translation>用测试数据评测全部(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Judge all by the open file</source>
        <translation>用打开的文件评测全部(&amp;J)</translation>
    </message>
    <message>
        <source>E&amp;xport the table as CSV…</source>
        <translation>把表格导出为 CSV(&amp;X)…</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Choose the class&apos;s programs</source>
        <translation>选择班级的程序</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV 文件</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln program(s)</source>
        <translation>
            <numerusform>%Ln 个程序</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 pass</source>
        <translation>%1 / %2 通过</translation>
    </message>
    <message>
        <source>BooMoo is judging %1.</source>
        <translation>BooMoo 正在评测 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln program(s) still to be judged.</source>
        <translation>
            <numerusform>还有 %Ln 个程序没有评测。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a folder of programs or several sources, or drop them here. BooMoo makes a table of programs by tests.</source>
        <translation>选择一个装着程序的文件夹或多个源文件，或者把它们拖到这里。BooMoo 会列出每个程序在每个测试上的结果。</translation>
    </message>
    <message>
        <source>The programs can read and change your files, so run only code that you trust.</source>
        <translation>这些程序可以读取和修改你的文件，所以只运行你信任的代码。</translation>
    </message>
    <message>
        <source>Click a cell of the table to run that program on that test, and see why it fails.</source>
        <translation>点击表格中的一格，就会在那个测试上运行那个程序，并显示它为什么出错。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::ClassTable</name>
    <message>
        <source>The class&apos;s results</source>
        <translation>班级的结果</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>评测结果</translation>
    </message>
</context>
<context>
    <name>boomoo::app::CodePane</name>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
</context>
<context>
    <name>boomoo::app::CodeView</name>
    <message>
        <source>The line of pseudocode that has just run</source>
        <translation>刚执行的那行伪代码</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Comparison</name>
    <message>
        <source>Yours</source>
        <translation>你的输出</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确答案</translation>
    </message>
</context>
<context>
    <name>boomoo::app::CompilerField</name>
    <message>
        <source>Let BooMoo find it</source>
        <translation>让 BooMoo 查找</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose a compiler or an interpreter</source>
        <translation>选择编译器或解释器</translation>
    </message>
    <message>
        <source>BooMoo finds one</source>
        <translation>由 BooMoo 查找</translation>
    </message>
</context>
<context>
    <name>boomoo::app::CowPlay</name>
    <message>
        <source>Your game</source>
        <translation>本局</translation>
    </message>
    <message numerus="yes">
        <source>Go this way: she can win in %Ln step(s).</source>
        <translation>
            <numerusform>往这边走：她 %Ln 步就能获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>She has won, so she stops. Undo, or restart to find another board.</source>
        <translation>她已获胜，就此停下。可以撤销，或重新开始去找别的棋盘。</translation>
    </message>
    <message>
        <source>She cannot walk into a wall.</source>
        <translation>她不能走进墙里。</translation>
    </message>
    <message>
        <source>She cannot get there without writing on the way. Click a tinted cell, or a paper beside one.</source>
        <translation>去那里的途中必然会写下字母。请点击着色的格子，或与之相邻的纸条。</translation>
    </message>
    <message>
        <source>BooMoo finished this walk for you. Restart to try it yourself.</source>
        <translation>BooMoo 替你走完了这条路线。重新开始，自己试试吧。</translation>
    </message>
    <message>
        <source>You have found every board!</source>
        <translation>你找到了所有获胜棋盘！</translation>
    </message>
    <message>
        <source>Restart to look for another board.</source>
        <translation>重新开始，去找别的棋盘吧。</translation>
    </message>
    <message numerus="yes">
        <source>MOO in %Ln step(s)</source>
        <translation>
            <numerusform>%Ln 步拼出 MOO</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer is hidden, so there are no hints.</source>
        <translation>答案已隐藏，所以没有提示。</translation>
    </message>
    <message>
        <source>Looking ahead…</source>
        <translation>正在推演…</translation>
    </message>
    <message>
        <source>It is not known whether she can still win.</source>
        <translation>还不知道她能否获胜。</translation>
    </message>
    <message>
        <source>She can no longer win.</source>
        <translation>她已无法获胜。</translation>
    </message>
    <message numerus="yes">
        <source>She can still reach %Ln winning board(s).</source>
        <translation>
            <numerusform>她还能写出 %Ln 种获胜棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Found: %1 of %2</source>
        <translation>已找到：%1 / %2</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>已找到：%1</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>已揭晓</translation>
    </message>
    <message>
        <source>On the tinted cells she writes nothing.</source>
        <translation>在着色的格子上，她什么也不写。</translation>
    </message>
    <message>
        <source>Walk her with the arrow keys, or click a cell.</source>
        <translation>用方向键带她走，或者点击一个格子。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::CowSearch</name>
    <message>
        <source>Depth-first search</source>
        <translation>深度优先搜索</translation>
    </message>
    <message>
        <source>By board</source>
        <translation>逐棋盘</translation>
    </message>
    <message>
        <source>&amp;Previous win</source>
        <translation>上一次获胜(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next win</source>
        <translation>下一次获胜(&amp;N)</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>The search has not come as far as that board.</source>
        <translation>还没有搜索到那个棋盘。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No search</source>
        <translation>无法搜索</translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning board(s)</source>
        <translation>
            <numerusform>%Ln 种获胜棋盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s) seen</source>
        <translation>
            <numerusform>已访问 %Ln 个状态</numerusform>
        </translation>
    </message>
    <message>
        <source>Stack, top first: %1 deep</source>
        <translation>栈（栈顶在前）：深度 %1</translation>
    </message>
    <message>
        <source>visit(cell, board):</source>
        <translation>visit(cell, board):</translation>
    </message>
    <message>
        <source>  if board reads MOO:</source>
        <translation>  if board 上有 MOO:</translation>
    </message>
    <message>
        <source>    wins.add(board); return</source>
        <translation>    wins.add(board); return</translation>
    </message>
    <message>
        <source>  for each floor cell n beside cell:</source>
        <translation>  for cell 的每个相邻空地 n:</translation>
    </message>
    <message>
        <source>    b ← board after stepping on n</source>
        <translation>    b ← 踩到 n 之后的棋盘</translation>
    </message>
    <message>
        <source>    if (n, b) is in seen: skip</source>
        <translation>    if (n, b) 在 seen 中: 跳过</translation>
    </message>
    <message>
        <source>    seen.add((n, b))</source>
        <translation>    seen.add((n, b))</translation>
    </message>
    <message>
        <source>    visit(n, b)</source>
        <translation>    visit(n, b)</translation>
    </message>
    <message>
        <source>  return</source>
        <translation>  return</translation>
    </message>
    <message>
        <source>seen.add(start); visit(start)</source>
        <translation>seen.add(起点); visit(起点)</translation>
    </message>
    <message>
        <source>print wins.size()</source>
        <translation>输出 wins.size()</translation>
    </message>
    <message>
        <source>The state as bi&amp;ts</source>
        <translation>状态的二进制位(&amp;T)</translation>
    </message>
</context>
<context>
    <name>boomoo::app::CowStage</name>
    <message>
        <source>that square is filled</source>
        <translation>该棋格已有字母</translation>
    </message>
</context>
<context>
    <name>boomoo::app::CowWatch</name>
    <message>
        <source>Tint where she w&amp;rites nothing</source>
        <translation>标出活动范围(&amp;R)</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>为什么是 %1？</translation>
    </message>
    <message>
        <source>Finding a shortest walk…</source>
        <translation>正在寻找最短路线…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>&amp;Previous board</source>
        <translation>上一个棋盘(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next board</source>
        <translation>下一个棋盘(&amp;N)</translation>
    </message>
    <message>
        <source>Play &amp;all</source>
        <translation>全部播放(&amp;A)</translation>
    </message>
    <message>
        <source>Browse and &amp;filter the boards</source>
        <translation>浏览和筛选棋盘(&amp;F)</translation>
    </message>
    <message>
        <source>Wh&amp;y is a board not counted?</source>
        <translation>某个棋盘为什么不算？(&amp;Y)</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>棋盘 %1 / %2</translation>
    </message>
    <message>
        <source>Boards won: %1 of %2</source>
        <translation>已获胜的棋盘：%1 / %2</translation>
    </message>
    <message>
        <source>Won: %1 of %2</source>
        <translation>已获胜：%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln 种棋盘</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::Document</name>
    <message>
        <source>That would make the file larger than its limit of %1 MiB.</source>
        <translation>这会使文件大小超过 %1 MiB 的限制。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::DrawStage</name>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases. The arrow keys and Enter work too.</source>
        <translation>拖动绘制，右键擦除。也可以用方向键和 Enter。</translation>
    </message>
    <message>
        <source>Drag to select cells, and drag them to move them. Copy, cut, paste, flip, rotate and Delete then act on them. With keys: Space, arrows, Space.</source>
        <translation>拖动以框选格子，再拖动选区即可移动。此时复制、剪切、粘贴、翻转、旋转和 Delete 都作用于选区。键盘操作：空格键、方向键、空格键。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Exporter</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>This export would also replace %1.</source>
        <translation>这次导出还会覆盖 %1。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
</context>
<context>
    <name>boomoo::app::FleetWatch</name>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>agent %1 is here now</source>
        <translation>智能体 %1 现在在这里</translation>
    </message>
    <message numerus="yes">
        <source>The plan moves %Ln agent(s), numbered from 0. Click one to see its route.</source>
        <translation>
            <numerusform>这个方案移动 %Ln 个智能体，编号从 0 开始。点击一个可以查看它的路线。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::FormDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1: choose a number from %2 to %3.</source>
        <translation>%1：请输入 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>Title and notes</source>
        <translation>标题和备注</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>备注(&amp;N)</translation>
    </message>
    <message>
        <source>They are saved in the file, above the maze. A contest program cannot read a file that has them.</source>
        <translation>它们会保存在文件中迷宫的上方。按原题写的程序无法读取带有这些内容的文件。</translation>
    </message>
    <message>
        <source>Limits of one solve</source>
        <translation>单次求解的限制</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>时间(&amp;T)</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>内存(&amp;M)</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>The new limits count from the next solve. Press F5 to solve again.</source>
        <translation>新的限制从下次求解起生效。按 F5 重新求解。</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>S&amp;ide</source>
        <translation>边长(&amp;I)</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>替换文件？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>%1 already exists. Replacing it will lose what it holds.</source>
        <translation>%1 已存在。替换后，其中的内容会丢失。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Gallery</name>
    <message>
        <source>Winning boards</source>
        <translation>获胜棋盘</translation>
    </message>
</context>
<context>
    <name>boomoo::app::GhostCommands</name>
    <message>
        <source>Open a &amp;plan…</source>
        <translation>打开方案(&amp;P)…</translation>
    </message>
    <message>
        <source>Export the p&amp;lan…</source>
        <translation>导出方案(&amp;L)…</translation>
    </message>
    <message>
        <source>Export as &amp;Moving AI files…</source>
        <translation>导出为 Moving AI 文件(&amp;M)…</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message numerus="yes">
        <source>%1 lists %Ln agent(s). BooMoo opens the first ones as ghosts, and a maze holds at most %2. How many do you want?</source>
        <translation>
            <numerusform>%1 中有 %Ln 个智能体。BooMoo 会把排在前面的几个作为鬼打开，一个迷宫最多容纳 %2 个。你要打开几个？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Ghosts</source>
        <translation>鬼的个数(&amp;G)</translation>
    </message>
    <message>
        <source>Where is the map “%1”?</source>
        <translation>地图“%1”在哪里？</translation>
    </message>
    <message>
        <source>Moving AI maps</source>
        <translation>Moving AI 地图</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>打开方案</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Moving AI scenarios</source>
        <translation>Moving AI 场景</translation>
    </message>
</context>
<context>
    <name>boomoo::app::GhostList</name>
    <message>
        <source>Ghosts</source>
        <translation>鬼</translation>
    </message>
    <message>
        <source>Ghost %1</source>
        <translation>鬼 %1</translation>
    </message>
    <message>
        <source>Ghost %1: %2</source>
        <translation>鬼 %1：%2</translation>
    </message>
</context>
<context>
    <name>boomoo::app::GhostPlay</name>
    <message>
        <source>Your game</source>
        <translation>本局</translation>
    </message>
    <message>
        <source>&amp;Take the step</source>
        <translation>走这一步(&amp;T)</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Choose a ghost by its letter or a click, and its move by an arrow key or a click beside it. Enter moves them all at once.</source>
        <translation>按字母键或点击来选择鬼，再按方向键或点击它旁边的格子来选择走法。按 Enter 让所有鬼同时行动。</translation>
    </message>
    <message>
        <source>A ghost moves one cell a step: click beside one.</source>
        <translation>鬼每步只能走一格：请点击鬼旁边的格子。</translation>
    </message>
    <message>
        <source>That state is more than one step away.</source>
        <translation>一步到不了那个状态。</translation>
    </message>
    <message>
        <source>Not allowed. %1</source>
        <translation>不能这样走。%1</translation>
    </message>
    <message>
        <source>Moves up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Moves down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Moves right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>已到达</translation>
    </message>
    <message numerus="yes">
        <source>Home in %Ln step(s)</source>
        <translation>
            <numerusform>%Ln 步全部到达</numerusform>
        </translation>
    </message>
    <message>
        <source>BooMoo finished this game for you. Restart to try it yourself.</source>
        <translation>BooMoo 替你走完了这一局。重新开始，自己试试吧。</translation>
    </message>
    <message>
        <source>The answer is hidden, so there are no hints.</source>
        <translation>答案已隐藏，所以没有提示。</translation>
    </message>
    <message>
        <source>Looking ahead…</source>
        <translation>正在推演…</translation>
    </message>
    <message>
        <source>The shortest plan is not known.</source>
        <translation>最短方案未知。</translation>
    </message>
    <message>
        <source>No moves can win this maze. %1</source>
        <translation>这个迷宫无解。%1</translation>
    </message>
    <message numerus="yes">
        <source>You can finish in %Ln more step(s). The shortest plan is not known.</source>
        <translation>
            <numerusform>再走 %Ln 步就能完成。最短方案未知。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have wasted %Ln step(s). The shortest plan has %1.</source>
        <translation>
            <numerusform>你已多花了 %Ln 步。最短方案是 %1 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect: no plan is shorter.</source>
        <translation>完美：没有更短的方案了。</translation>
    </message>
    <message numerus="yes">
        <source>You can still finish in %Ln step(s) in all, the fewest possible.</source>
        <translation>
            <numerusform>总共只需 %Ln 步就能完成，这是最少步数。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::GhostSearch</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>By &amp;layer</source>
        <translation>逐层(&amp;L)</translation>
    </message>
    <message>
        <source>With more than four ghosts, a state has too many moves to go by lines.</source>
        <translation>鬼超过四个时，每个状态的走法太多，无法逐行进行。</translation>
    </message>
    <message>
        <source>Moves from here</source>
        <translation>后继状态</translation>
    </message>
    <message>
        <source>Ra&amp;ce</source>
        <translation>竞速(&amp;C)</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>BooMoo</source>
        <translation>BooMoo</translation>
    </message>
    <message>
        <source>BooMoo’s own solver mostly plans one ghost at a time, so its states cannot be compared.</source>
        <translation>BooMoo 自带的求解器通常一次只规划一个鬼，所以状态数没有可比性。</translation>
    </message>
    <message>
        <source>The search does not expand that state.</source>
        <translation>搜索不会扩展那个状态。</translation>
    </message>
    <message>
        <source>cell number %1</source>
        <translation>格子编号 %1</translation>
    </message>
    <message>
        <source>No search</source>
        <translation>无法搜索</translation>
    </message>
    <message>
        <source>Counted in states expanded</source>
        <translation>按扩展的状态数计</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>%1 · %2 expanded</source>
        <translation>%1 · 已扩展 %2 个</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Lists of &amp;neighbours</source>
        <translation>邻居表(&amp;N)</translation>
    </message>
</context>
<context>
    <name>boomoo::app::GhostWatch</name>
    <message>
        <source>Show where the &amp;shortest routes collide</source>
        <translation>显示最短路径的冲突处(&amp;S)</translation>
    </message>
    <message>
        <source>Show the shorter plan</source>
        <translation>显示更短的方案</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>鬼</translation>
    </message>
    <message>
        <source>ghost %1 is here now</source>
        <translation>鬼 %1 现在在这里</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>回到方案</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到开头</translation>
    </message>
</context>
<context>
    <name>boomoo::app::GraphControl</name>
    <message>
        <source>Graph of &amp;boards</source>
        <translation>棋盘转移图(&amp;B)</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Headline</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>停止 (Esc)</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Job</name>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>计算机内存已耗尽。</translation>
    </message>
    <message>
        <source>BooMoo met an error of its own: %1</source>
        <translation>BooMoo 发生内部错误：%1</translation>
    </message>
    <message>
        <source>BooMoo met an error of its own.</source>
        <translation>BooMoo 发生内部错误。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::JudgeCommands</name>
    <message>
        <source>Which puzzle does %1 solve?</source>
        <translation>%1 解的是哪道题？</translation>
    </message>
    <message>
        <source>The verdict on %1: %2</source>
        <translation>%1 的评测结果：%2</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Where %1 fails</source>
        <translation>让 %1 出错的迷宫</translation>
    </message>
    <message>
        <source>Which puzzle do these programs solve?</source>
        <translation>这些程序解的是哪道题？</translation>
    </message>
    <message>
        <source>%1 is a folder that holds no source of a program.</source>
        <translation>%1 是文件夹，里面没有程序的源文件。</translation>
    </message>
    <message>
        <source>A starter file reads the input, and leaves the search to you. Choose its language.</source>
        <translation>起步文件已经写好读入，搜索留给你来写。请选择语言。</translation>
    </message>
    <message>
        <source>Save your program</source>
        <translation>保存你的程序</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Open %1 in your editor, and write the search. Whenever you save, BooMoo offers to test it.</source>
        <translation>在编辑器中打开 %1，写出搜索。每次保存后，BooMoo 都会问你要不要测试。</translation>
    </message>
    <message>
        <source>%1 has been saved.</source>
        <translation>%1 已保存。</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>测试它</translation>
    </message>
</context>
<context>
    <name>boomoo::app::JudgeStage</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>My program</source>
        <translation>我的程序</translation>
    </message>
    <message>
        <source>A class</source>
        <translation>一个班级</translation>
    </message>
    <message>
        <source>An answer</source>
        <translation>指定答案</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Judging</name>
    <message>
        <source>The program was stopped before a verdict.</source>
        <translation>程序已停止，尚未得出评测结果。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>运行错误</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>运行超时</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存超限</translation>
    </message>
    <message>
        <source>Output limit</source>
        <translation>输出超限</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无输出</translation>
    </message>
    <message>
        <source>Wrong layout</source>
        <translation>格式错误</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Lanes</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>boomoo::app::LessonBar</name>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>The page before (PgUp)</source>
        <translation>上一页 (PgUp)</translation>
    </message>
    <message>
        <source>The next page (PgDn)</source>
        <translation>下一页 (PgDn)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Back to this page’s task</source>
        <translation>回到本页的练习</translation>
    </message>
    <message>
        <source>Your turn: %1</source>
        <translation>轮到你了：%1</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>查看代码</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>答对了。%1</translation>
    </message>
    <message>
        <source>Not that one. %1</source>
        <translation>不是这个。%1</translation>
    </message>
</context>
<context>
    <name>boomoo::app::ListingView</name>
    <message>
        <source>The program</source>
        <translation>程序</translation>
    </message>
</context>
<context>
    <name>boomoo::app::LiveBoard</name>
    <message>
        <source>The board now</source>
        <translation>当前棋盘</translation>
    </message>
</context>
<context>
    <name>boomoo::app::MainWindow</name>
    <message>
        <source>%1[*] – BooMoo</source>
        <translation>%1[*] – BooMoo</translation>
    </message>
</context>
<context>
    <name>boomoo::app::MazeList</name>
    <message>
        <source>Mazes in this file</source>
        <translation>此文件中的迷宫</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>迷宫 %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>未求解</translation>
    </message>
</context>
<context>
    <name>boomoo::app::NeighbourStage</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>A cell&apos;s list holds the cell itself, and the floor cells beside it.</source>
        <translation>一个格子的邻居表包括它自己和它旁边的空地格子。</translation>
    </message>
    <message>
        <source>Back to the search</source>
        <translation>回到搜索</translation>
    </message>
    <message>
        <source>Joint moves tried</source>
        <translation>尝试的联合走法</translation>
    </message>
    <message>
        <source>Ghost %1: %2</source>
        <translation>鬼 %1：%2</translation>
    </message>
    <message>
        <source>With all five moves of each ghost: %1</source>
        <translation>每个鬼都试五种走法：%1</translation>
    </message>
    <message>
        <source>With the lists: %1</source>
        <translation>使用邻居表：%1</translation>
    </message>
    <message numerus="yes">
        <source>Both count all joint moves from the %Ln state(s) that breadth-first search expands on this maze.</source>
        <translation>
            <numerusform>两个数统计的都是广度优先搜索在这个迷宫上扩展的 %Ln 个状态的全部联合走法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Point at a cell to see its list.</source>
        <translation>把指针放到格子上，查看它的邻居表。</translation>
    </message>
    <message>
        <source>cell %1 has the list {%2}</source>
        <translation>格子 %1 的邻居表是 {%2}</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Opener</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Open mazes</source>
        <translation>打开迷宫</translation>
    </message>
    <message>
        <source>Mazes, maps, scenarios and plans</source>
        <translation>迷宫、地图、场景和方案</translation>
    </message>
    <message>
        <source>The file has changed on disk and cannot be read, so the mazes here were kept. %1</source>
        <translation>磁盘上的文件已更改且无法读取，因此保留了当前的迷宫。%1</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved edits here.</source>
        <translation>另一个程序更改了 %1，而你在这里还有未保存的修改。</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Reload and drop them</source>
        <translation>放弃修改并重新加载</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>另一个程序更改了 %1。</translation>
    </message>
    <message>
        <source>Reload and end my game</source>
        <translation>结束试玩并重新加载</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Mazes cannot be pasted during a game. Choose another mode first; your game will be kept.</source>
        <translation>试玩时不能粘贴迷宫。请先切换到其他模式；你的游戏会保留。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::OptionsLine</name>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>%1 s and %2 MiB</source>
        <translation>%1 秒和 %2 MiB</translation>
    </message>
    <message>
        <source>the contest&apos;s limits</source>
        <translation>竞赛的限制</translation>
    </message>
    <message>
        <source>%1, with seed %2 and %3</source>
        <translation>%1，种子 %2，%3</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>随机种子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Other limits than the contest&apos;s</source>
        <translation>使用与竞赛不同的限制(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Time in seconds</source>
        <translation>时间，单位为秒(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Memory in MiB</source>
        <translation>内存，单位为 MiB(&amp;M)</translation>
    </message>
    <message>
        <source>Judge&apos;s o&amp;ptions…</source>
        <translation>对拍选项(&amp;P)…</translation>
    </message>
    <message>
        <source>Judge&apos;s options</source>
        <translation>对拍选项</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
</context>
<context>
    <name>boomoo::app::PackedState</name>
    <message>
        <source>The state as one integer</source>
        <translation>压缩成一个整数的状态</translation>
    </message>
    <message>
        <source>%1 bits for her row, %1 for her column, and 2 for each square: 00 empty, 01 M, 10 O</source>
        <translation>她的行号占 %1 位，列号占 %1 位，每个棋格占 2 位：00 为空，01 为 M，10 为 O</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>These %1 bits make %2</source>
        <translation>这 %1 位组成整数 %2</translation>
    </message>
</context>
<context>
    <name>boomoo::app::PaperPicker</name>
    <message>
        <source>The square that the paper writes</source>
        <translation>纸条对应的棋格</translation>
    </message>
    <message>
        <source>The square that the paper writes (1 to 9)</source>
        <translation>纸条对应的棋格（1 至 9）</translation>
    </message>
    <message>
        <source>The paper writes %1 (%1)</source>
        <translation>纸条写下 %1 (%1)</translation>
    </message>
    <message>
        <source>Pick a letter and the square that it goes in.</source>
        <translation>选择字母和要写入的棋格。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Pen</name>
    <message>
        <source>Drag a piece to move it, or right-click to delete it.</source>
        <translation>拖动物件可移动，右键可删除。</translation>
    </message>
    <message>
        <source>The wall went round the pieces in its way.</source>
        <translation>墙已绕开途中的物件。</translation>
    </message>
    <message>
        <source>That cell is taken by %1.</source>
        <translation>这个格子上已有%1。</translation>
    </message>
    <message>
        <source>Replaced %1.</source>
        <translation>已替换%1。</translation>
    </message>
    <message>
        <source>A piece cannot go outside the maze.</source>
        <translation>物件不能放到迷宫外。</translation>
    </message>
    <message>
        <source>A piece cannot be dropped on a wall. Make that cell floor first.</source>
        <translation>物件不能放在墙上。请先把那一格改为空地。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::PlanOpener</name>
    <message>
        <source>Pasted plan</source>
        <translation>粘贴的方案</translation>
    </message>
    <message>
        <source>Choose the maze, map or scenario for %1</source>
        <translation>选择“%1”对应的迷宫、地图或场景</translation>
    </message>
    <message>
        <source>Mazes, maps and scenarios</source>
        <translation>迷宫、地图和场景</translation>
    </message>
    <message>
        <source>%1 is a plan for ghosts, and this maze is the cow’s. BooMoo reads plans only for ghost mazes and for Moving AI maps and scenarios.</source>
        <translation>“%1”是鬼的方案，而当前是奶牛迷宫。BooMoo 只能为鬼迷宫以及 Moving AI 的地图和场景读取方案。</translation>
    </message>
    <message>
        <source>%1 is a plan. Open its maze, map or scenario first.</source>
        <translation>%1 是一个方案。请先打开它对应的迷宫、地图或场景。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::PlanReview</name>
    <message>
        <source>Faults</source>
        <translation>违规</translation>
    </message>
    <message>
        <source>The sum of costs adds up, for each ghost, the steps until its last move.</source>
        <translation>总代价是各个鬼到最后一次移动为止的步数之和。</translation>
    </message>
    <message>
        <source>Opened plan</source>
        <translation>打开的方案</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) · sum of costs %1</source>
        <translation>
            <numerusform>%Ln 步 · 总代价 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This plan has %Ln fault(s). Click one to see it.</source>
        <translation>
            <numerusform>这个方案有 %Ln 处违规。点击即可查看。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This plan is legal, with %Ln step(s). No plan is shorter.</source>
        <translation>
            <numerusform>这个方案合法，共 %Ln 步。没有更短的方案。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This plan is legal, with %Ln step(s). That is %1 more than the shortest.</source>
        <translation>
            <numerusform>这个方案合法，共 %Ln 步，比最短方案多 %1 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This plan is legal, with %Ln step(s). That is at most %1 more than the shortest.</source>
        <translation>
            <numerusform>这个方案合法，共 %Ln 步，最多比最短方案多 %1 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier faults</source>
        <translation>更早的错误</translation>
    </message>
    <message>
        <source>Later faults</source>
        <translation>更晚的错误</translation>
    </message>
    <message numerus="yes">
        <source>One agent needs %Ln step(s) alone.</source>
        <translation>
            <numerusform>有一个智能体单独走就需要 %Ln 步。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::PlayControls</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Finish from here</source>
        <translation>自动走完(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;play my moves</source>
        <translation>回放我的走法(&amp;P)</translation>
    </message>
</context>
<context>
    <name>boomoo::app::PresentBar</name>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Maze %1 of %2</source>
        <translation>迷宫 %1 / %2</translation>
    </message>
</context>
<context>
    <name>boomoo::app::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Not every rule was checked. %1</source>
        <translation>有些限制未能检查。%1</translation>
    </message>
    <message>
        <source>None that can be shown while the answer is hidden.</source>
        <translation>答案隐藏期间，没有可显示的问题。</translation>
    </message>
    <message>
        <source>None: the maze keeps every contest rule.</source>
        <translation>无：迷宫符合原题的全部限制。</translation>
    </message>
    <message>
        <source>None. The contest’s rules do not apply to a Moving AI file.</source>
        <translation>无。原题限制不适用于 Moving AI 文件。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::ProgramAnswer</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop running the program after each change</source>
        <translation>不再在每次修改后运行程序</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation>正在运行 %1。</translation>
    </message>
    <message>
        <source>%1 is not run, since this maze has no answer to compare with.</source>
        <translation>这个迷宫没有可比较的答案，所以未运行 %1。</translation>
    </message>
    <message>
        <source>%1: %2, which is right.</source>
        <translation>%1：%2，答对了。</translation>
    </message>
    <message>
        <source>%1: %2, which is wrong.</source>
        <translation>%1：%2，答错了。</translation>
    </message>
    <message>
        <source>%1 It is given the maze before this one first.</source>
        <translation>%1程序会先读入前一个迷宫。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::ProgramPane</name>
    <message>
        <source>Verdict</source>
        <translation>评测结果</translation>
    </message>
    <message>
        <source>&amp;Choose a source…</source>
        <translation>选择源文件(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Run on the open &amp;file</source>
        <translation>只测打开的迷宫(&amp;F)</translation>
    </message>
    <message>
        <source>Copy the &amp;input</source>
        <translation>复制输入(&amp;I)</translation>
    </message>
    <message>
        <source>The input is on the clipboard.</source>
        <translation>输入已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Edit this maze</source>
        <translation>编辑此迷宫(&amp;E)</translation>
    </message>
    <message>
        <source>Choose your program</source>
        <translation>选择你的程序</translation>
    </message>
    <message>
        <source>Press Run, and BooMoo tries the program on many mazes, the smallest first. The program can read and change your files, so run only code that you trust.

%1</source>
        <translation>点击“运行”，BooMoo 就会用大量迷宫从小到大与你的程序对拍。程序可以读取和修改你的文件，所以请只运行你信任的代码。

%1</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>评测结果：%1</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>As a contest&apos;s judge would.</source>
        <translation>编译方式与评测系统相同。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln maze(s) tried.</source>
        <translation>
            <numerusform>已测试 %Ln 个迷宫。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying %1</source>
        <translation>正在对拍 %1</translation>
    </message>
    <message numerus="yes">
        <source>Found after %Ln maze(s).</source>
        <translation>
            <numerusform>测试 %Ln 个迷宫后发现错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slowest run: %1 s of %2 s.
Most memory: %3 MiB of %4 MiB.</source>
        <translation>最长用时：%1 秒，限制 %2 秒。
最大内存：%3 MiB，限制 %4 MiB。</translation>
    </message>
    <message>
        <source>The smallest maze found on which %1 fails</source>
        <translation>目前找到的让 %1 出错的最小迷宫</translation>
    </message>
    <message numerus="yes">
        <source>It is maze %1 in a file of %Ln maze(s).</source>
        <translation>
            <numerusform>输入文件共有 %Ln 个迷宫，这是第 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Does your program get Wrong Answer? Choose its source, or drop it here. BooMoo looks for a tiny maze that it gets wrong, and shows why. It reads %1.</source>
        <translation>你的程序得到 Wrong Answer？选择它的源代码，或把它拖到这里。BooMoo 会寻找一个让它出错的小迷宫，并说明原因。支持 %1。</translation>
    </message>
    <message>
        <source>The input as text</source>
        <translation>文本形式的输入</translation>
    </message>
    <message>
        <source>The compiler&apos;s warnings</source>
        <translation>编译器的警告</translation>
    </message>
    <message>
        <source>The input as &amp;text</source>
        <translation>文本形式的输入(&amp;T)</translation>
    </message>
    <message>
        <source>The compiler&apos;s &amp;warnings</source>
        <translation>编译器的警告(&amp;W)</translation>
    </message>
    <message>
        <source>Copy the rep&amp;ort</source>
        <translation>复制报告(&amp;O)</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>报告已复制到剪贴板。</translation>
    </message>
    <message>
        <source>BooMoo is looking for a smaller input…</source>
        <translation>BooMoo 正在寻找更小的输入…</translation>
    </message>
    <message>
        <source>BooMoo is running more tests to find the cause…</source>
        <translation>BooMoo 正在运行更多测试来查找原因…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>It has its first maze.</source>
        <translation>它拿到了第一个迷宫。</translation>
    </message>
    <message>
        <source>A maze on which %1 fails</source>
        <translation>%1 出错的一个迷宫</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Queues</name>
    <message>
        <source>%1 + %2 = %3</source>
        <translation>%1 + %2 = %3</translation>
    </message>
</context>
<context>
    <name>boomoo::app::RecoveryOffers</name>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>BooMoo ended before your work on %1 was saved (%2).</source>
        <translation>BooMoo 上次退出时，你对“%1”的修改尚未保存（%2）。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>It is not a recovery file.</source>
        <translation>这不是恢复文件。</translation>
    </message>
    <message>
        <source>A newer version of BooMoo wrote it, and is needed to open it.</source>
        <translation>它由更新版本的 BooMoo 写入，需要用新版本打开。</translation>
    </message>
    <message>
        <source>Unsaved work cannot be recovered from %1. %2</source>
        <translation>无法从 %1 恢复未保存的修改。%2</translation>
    </message>
    <message>
        <source>No recovery copy can be kept in %1, so save often. %2</source>
        <translation>无法在 %1 中保存恢复文件，请经常手动保存。%2</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Saver</name>
    <message>
        <source>Save your changes?</source>
        <translation>保存修改吗？</translation>
    </message>
    <message>
        <source>%1 has changes. They will be lost if you do not save them.</source>
        <translation>“%1”已修改。如果不保存，修改将会丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Some text is not a maze yet</source>
        <translation>有些文本还不是有效的迷宫</translation>
    </message>
    <message>
        <source>The text that you typed for maze %1 has an error, so it cannot be saved. You can correct it, or drop it and save the maze as the picture shows it.</source>
        <translation>你为迷宫 %1 输入的文本有错误，无法保存。你可以改正它，也可以放弃这段文本，按画面上的迷宫保存。</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>显示文本</translation>
    </message>
    <message>
        <source>&amp;Drop it and save</source>
        <translation>放弃文本并保存(&amp;D)</translation>
    </message>
    <message>
        <source>Not saved yet: another program may have changed %1 since this work was done.</source>
        <translation>尚未保存：在你做这些修改之后，另一个程序可能更改过 %1。</translation>
    </message>
    <message>
        <source>Not saved yet: another program has changed %1 since you opened it.</source>
        <translation>尚未保存：在你打开 %1 之后，另一个程序更改了它。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save mazes</source>
        <translation>保存迷宫</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>%1 Nothing on disk has changed.</source>
        <translation>%1磁盘上的内容没有改变。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Selection</name>
    <message>
        <source>Turned, the selection would not fit in the maze.</source>
        <translation>选区旋转后会超出迷宫。</translation>
    </message>
    <message>
        <source>The pasted cells did not all fit. Undo, and resize the maze to get them all.</source>
        <translation>粘贴的格子没能全部放下。请撤销，把迷宫调大后再粘贴。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::StartPage</name>
    <message>
        <source>Choose an example, open a file, drop one here, or paste a maze&apos;s text.</source>
        <translation>选择样例、打开文件、把文件拖到这里，或粘贴迷宫的文本。</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <translation>自己绘制</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>学习教程</translation>
    </message>
    <message>
        <source>Find my bug</source>
        <translation>帮我查错</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
</context>
<context>
    <name>boomoo::app::StatusBar</name>
    <message>
        <source>%1  ·  This is the judge&apos;s maze, not the selected one</source>
        <translation>%1  ·  这是对拍用的迷宫，不是当前选中的</translation>
    </message>
    <message>
        <source>Outside contest rules</source>
        <translation>不符合原题限制</translation>
    </message>
    <message>
        <source>Within contest rules</source>
        <translation>符合原题限制</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>boomoo::app::StoryList</name>
    <message>
        <source>The story of the plan</source>
        <translation>方案的经过</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>关键步骤</translation>
    </message>
</context>
<context>
    <name>boomoo::app::StrideSwitch</name>
    <message>
        <source>By l&amp;ine</source>
        <translation>逐行(&amp;I)</translation>
    </message>
    <message>
        <source>By stat&amp;e</source>
        <translation>逐状态(&amp;E)</translation>
    </message>
</context>
<context>
    <name>boomoo::app::SuccessorList</name>
    <message>
        <source>Successors</source>
        <translation>后继状态</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新状态</translation>
    </message>
    <message>
        <source>shorter way</source>
        <translation>路径更短</translation>
    </message>
    <message>
        <source>seen before</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>same cell</source>
        <translation>同格</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>plan found</source>
        <translation>找到方案</translation>
    </message>
</context>
<context>
    <name>boomoo::app::TableControl</name>
    <message>
        <source>The table of states is for up to %1 floor cells.</source>
        <translation>状态表最多支持 %1 格空地。</translation>
    </message>
    <message>
        <source>Ta&amp;ble of states</source>
        <translation>状态表(&amp;B)</translation>
    </message>
    <message>
        <source>by</source>
        <translation>×</translation>
    </message>
    <message>
        <source>&amp;Fix the others where they stand</source>
        <translation>把其他鬼固定在原位(&amp;F)</translation>
    </message>
    <message>
        <source>The ghost of the columns</source>
        <translation>列对应的鬼</translation>
    </message>
    <message>
        <source>The ghost of the rows</source>
        <translation>行对应的鬼</translation>
    </message>
</context>
<context>
    <name>boomoo::app::TextPane</name>
    <message>
        <source>Drop this text</source>
        <translation>放弃这段文本</translation>
    </message>
    <message>
        <source>The maze as text</source>
        <translation>迷宫的文本</translation>
    </message>
    <message>
        <source>This maze is too large to edit as text here. Copy still gives all of it.</source>
        <translation>这个迷宫太大，无法在这里编辑文本。“复制”仍能得到全部内容。</translation>
    </message>
    <message>
        <source>This box holds one maze. To add more, click the picture and paste them there.</source>
        <translation>这个框只能放一个迷宫。要添加更多，请点击画面后粘贴。</translation>
    </message>
    <message>
        <source>This is a maze of the other puzzle.</source>
        <translation>这是另一道题的迷宫。</translation>
    </message>
    <message>
        <source>Edit the text, and the maze follows.</source>
        <translation>编辑文本，迷宫会随之改变。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>文本第 %1 行第 %2 个字符：%3</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Timeline</name>
    <message>
        <source>The speed. At 1× a plan makes four steps a second.</source>
        <translation>播放速度。1× 时方案每秒走四步。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
</context>
<context>
    <name>boomoo::app::WhatIf</name>
    <message>
        <source>What &amp;if a cell changed?</source>
        <translation>改一格会怎样(&amp;I)？</translation>
    </message>
    <message>
        <source>as wall: %1. %2</source>
        <translation>改成墙：%1。%2</translation>
    </message>
    <message>
        <source>as floor: %1. %2</source>
        <translation>改成空地：%1。%2</translation>
    </message>
    <message>
        <source>without it: %1. %2</source>
        <translation>拿走后：%1。%2</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>This maze&apos;s answer is hidden. F6 shows it.</source>
        <translation>这个迷宫的答案已隐藏。按 F6 显示。</translation>
    </message>
    <message>
        <source>This needs the maze&apos;s own answer first.</source>
        <translation>需要先求出迷宫本身的答案。</translation>
    </message>
    <message>
        <source>Zoom in until the cells are large enough for numbers.</source>
        <translation>请放大，直到格子里能显示数字。</translation>
    </message>
    <message>
        <source>On a paper, it is the answer without that paper.</source>
        <translation>纸条上的数是拿走这张纸条后的答案。</translation>
    </message>
    <message>
        <source>Each number is the answer if that cell were switched between wall and floor.</source>
        <translation>每个数是把该格子在墙和空地之间切换后的答案。</translation>
    </message>
    <message>
        <source>Orange is higher, blue is lower, and × is impossible. A red corner breaks a contest rule.</source>
        <translation>橙色表示变大，蓝色表示变小，× 表示无解。红色角标表示不符合原题限制。</translation>
    </message>
</context>
<context>
    <name>boomoo::app::WinList</name>
    <message>
        <source>Sort boards by &amp;walk length</source>
        <translation>按路线长度排序棋盘(&amp;W)</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Click a square to ask for M, O or no letter there.</source>
        <translation>点击方格，要求那里是 M、O 或空白。</translation>
    </message>
    <message>
        <source>Sort by walk</source>
        <translation>按路线排序</translation>
    </message>
    <message>
        <source>Measuring walks…</source>
        <translation>正在计算路线…</translation>
    </message>
    <message>
        <source>Sort by board</source>
        <translation>按棋盘排序</translation>
    </message>
</context>
<context>
    <name>boomoo::app::Workspace</name>
    <message numerus="yes">
        <source>%Ln maze(s)</source>
        <translation>
            <numerusform>%Ln 个迷宫</numerusform>
        </translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>boomoo::app::WrongAnswers</name>
    <message>
        <source>This maze&apos;s answer is hidden. F6 shows it.</source>
        <translation>这个迷宫的答案已隐藏。按 F6 显示。</translation>
    </message>
    <message>
        <source>Trying the wrong rules…</source>
        <translation>正在尝试错误规则…</translation>
    </message>
    <message>
        <source>This maze is too large for the wrong rules, which use a plain search.</source>
        <translation>错误规则用的是朴素搜索，这个迷宫对它来说太大了。</translation>
    </message>
    <message>
        <source>This needs a finished maze whose answer is a number.</source>
        <translation>需要一个已完成且答案为数字的迷宫。</translation>
    </message>
    <message>
        <source>The wrong rules take too long on this maze.</source>
        <translation>在这个迷宫上尝试错误规则耗时太长。</translation>
    </message>
</context>
</TS>
