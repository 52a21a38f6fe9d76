<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>AnswerHeadline</name>
    <message numerus="yes">
        <source>At least %Ln step(s) · states tried: %1</source>
        <translation>
            <numerusform>At least %Ln step · states tried: %1</numerusform>
            <numerusform>At least %Ln steps · states tried: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CowAnswer</name>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln board</numerusform>
            <numerusform>%Ln boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning board(s)</source>
        <translation>
            <numerusform>%Ln winning board</numerusform>
            <numerusform>%Ln winning boards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CowEvidence</name>
    <message numerus="yes">
        <source>It adds %Ln board(s).</source>
        <translation>
            <numerusform>It adds %Ln board.</numerusform>
            <numerusform>It adds %Ln boards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It misses %Ln board(s).</source>
        <translation>
            <numerusform>It misses %Ln board.</numerusform>
            <numerusform>It misses %Ln boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CowPuzzle</name>
    <message numerus="yes">
        <source>%Ln winning board(s)</source>
        <translation>
            <numerusform>%Ln winning board</numerusform>
            <numerusform>%Ln winning boards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message numerus="yes">
        <source>It plays %Ln step(s).</source>
        <translation>
            <numerusform>It plays %Ln step.</numerusform>
            <numerusform>It plays %Ln steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GhostAnswer</name>
    <message numerus="yes">
        <source>%1 No plan has fewer than %Ln step(s).</source>
        <translation>
            <numerusform>%1 No plan has fewer than %Ln step.</numerusform>
            <numerusform>%1 No plan has fewer than %Ln steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still searching. No plan has fewer than %Ln step(s).</source>
        <translation>
            <numerusform>Still searching. No plan has fewer than %Ln step.</numerusform>
            <numerusform>Still searching. No plan has fewer than %Ln steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GifMaker</name>
    <message numerus="yes">
        <source>The GIF shows %1 of the %Ln step(s), evenly spread.</source>
        <translation>
            <numerusform>The GIF shows %1 of the %Ln step, evenly spread.</numerusform>
            <numerusform>The GIF shows %1 of the %Ln steps, evenly spread.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceTrack</name>
    <message numerus="yes">
        <source>%1 is done after %Ln state(s).</source>
        <translation>
            <numerusform>%1 is done after %Ln state.</numerusform>
            <numerusform>%1 is done after %Ln states.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s) will be cut off.</source>
        <translation>
            <numerusform>%Ln piece will be cut off.</numerusform>
            <numerusform>%Ln pieces will be cut off.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchText</name>
    <message numerus="yes">
        <source>A plan of %Ln step(s)</source>
        <translation>
            <numerusform>A plan of %Ln step</numerusform>
            <numerusform>A plan of %Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sides meet between %1 and %2. That makes %3 from the start + 1 + %4 to the goal = %Ln step(s).</source>
        <translation>
            <numerusform>The sides meet between %1 and %2. That makes %3 from the start + 1 + %4 to the goal = %Ln step.</numerusform>
            <numerusform>The sides meet between %1 and %2. That makes %3 from the start + 1 + %4 to the goal = %Ln steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expanding %Ln state(s) found %1 more.</source>
        <translation>
            <numerusform>Expanding %Ln state found %1 more.</numerusform>
            <numerusform>Expanding %Ln states found %1 more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its moves find %Ln new state(s) for the queue.</source>
        <translation>
            <numerusform>Its moves find %Ln new state for the queue.</numerusform>
            <numerusform>Its moves find %Ln new states for the queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expanding the %Ln state(s) of the layer before found %1 at this distance.</source>
        <translation>
            <numerusform>Expanding the %Ln state of the layer before found %1 at this distance.</numerusform>
            <numerusform>Expanding the %Ln states of the layer before found %1 at this distance.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StateText</name>
    <message numerus="yes">
        <source>%Ln step(s) from the goal</source>
        <translation>
            <numerusform>%Ln step from the goal</numerusform>
            <numerusform>%Ln steps from the goal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) from the start</source>
        <translation>
            <numerusform>%Ln step from the start</numerusform>
            <numerusform>%Ln steps from the start</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TestSetDialog</name>
    <message numerus="yes">
        <source>%Ln pair(s) of .in and .out files. The list shows which bugs they catch.</source>
        <translation>
            <numerusform>%Ln pair of .in and .out files. The list shows which bugs they catch.</numerusform>
            <numerusform>%Ln pairs of .in and .out files. The list shows which bugs they catch.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhyBoards</name>
    <message numerus="yes">
        <source>Wherever she walks, she can write only %Ln board(s), counting the empty one. None reads MOO.</source>
        <translation>
            <numerusform>Wherever she walks, she can write only %Ln board, counting the empty one. None reads MOO.</numerusform>
            <numerusform>Wherever she walks, she can write only %Ln boards, counting the empty one. None reads MOO.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>She can write %Ln board(s) like this, but none reads MOO.</source>
        <translation>
            <numerusform>She can write %Ln board like this, but none reads MOO.</numerusform>
            <numerusform>She can write %Ln boards like this, but none reads MOO.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln board(s))</source>
        <translation>
            <numerusform>%1 (%Ln board)</numerusform>
            <numerusform>%1 (%Ln boards)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>She can spell MOO in %Ln way(s).</source>
        <translation>
            <numerusform>She can spell MOO in %Ln way.</numerusform>
            <numerusform>She can spell MOO in %Ln ways.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A board with several such lines counts once; she has %Ln of those.</source>
        <translation>
            <numerusform>A board with several such lines counts once; she has %Ln of those.</numerusform>
            <numerusform>A board with several such lines counts once; she has %Ln of those.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhyText</name>
    <message numerus="yes">
        <source>Ghost %1 has the longest way: %Ln step(s) if it were alone.</source>
        <translation>
            <numerusform>Ghost %1 has the longest way: %Ln step if it were alone.</numerusform>
            <numerusform>Ghost %1 has the longest way: %Ln steps if it were alone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Letting each other pass takes at least %Ln more step(s).</source>
        <translation>
            <numerusform>Letting each other pass takes at least %Ln more step.</numerusform>
            <numerusform>Letting each other pass takes at least %Ln more steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Alone, it would need %Ln step(s)</source>
        <translation>
            <numerusform>Alone, it would need %Ln step</numerusform>
            <numerusform>Alone, it would need %Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Arrives at step %1, after %Ln wait(s)</source>
        <translation>
            <numerusform>Arrives at step %1, after %Ln wait</numerusform>
            <numerusform>Arrives at step %1, after %Ln waits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ghost %1 arrives last. Alone it would need %Ln step(s).</source>
        <translation>
            <numerusform>Ghost %1 arrives last. Alone it would need %Ln step.</numerusform>
            <numerusform>Ghost %1 arrives last. Alone it would need %Ln steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To get past the others it goes %Ln step(s) the wrong way, and as many back.</source>
        <translation>
            <numerusform>To get past the others it goes %Ln step the wrong way, and as many back.</numerusform>
            <numerusform>To get past the others it goes %Ln steps the wrong way, and as many back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It waits for %Ln step(s).</source>
        <translation>
            <numerusform>It waits for %Ln step.</numerusform>
            <numerusform>It waits for %Ln steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>A side may have at most %Ln cell(s).</source>
        <translation>
            <numerusform>A side may have at most %Ln cell.</numerusform>
            <numerusform>A side may have at most %Ln cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cow maze must be square, with a side of at most %Ln cell(s).</source>
        <translation>
            <numerusform>A cow maze must be square, with a side of at most %Ln cell.</numerusform>
            <numerusform>A cow maze must be square, with a side of at most %Ln cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contest allows 3 ghosts, and this maze has %Ln.</source>
        <translation>
            <numerusform>The contest allows 3 ghosts, and this maze has %Ln.</numerusform>
            <numerusform>The contest allows 3 ghosts, and this maze has %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contest allows a side of 3 to 25, and this maze has %Ln.</source>
        <translation>
            <numerusform>The contest allows a side of 3 to 25, and this maze has %Ln.</numerusform>
            <numerusform>The contest allows a side of 3 to 25, and this maze has %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contest needs the floor in one piece, not %Ln. One is cut off at row %1, column %2.</source>
        <translation>
            <numerusform>The contest needs the floor in one piece, not %Ln. One is cut off at row %1, column %2.</numerusform>
            <numerusform>The contest needs the floor in one piece, not %Ln. One is cut off at row %1, column %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contest needs the walls in one piece, not %Ln. One is cut off at row %1, column %2.</source>
        <translation>
            <numerusform>The contest needs the walls in one piece, not %Ln. One is cut off at row %1, column %2.</numerusform>
            <numerusform>The contest needs the walls in one piece, not %Ln. One is cut off at row %1, column %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contest allows %Ln maze(s) in a file, and this file has %1.</source>
        <translation>
            <numerusform>The contest allows %Ln maze in a file, and this file has %1.</numerusform>
            <numerusform>The contest allows %Ln mazes in a file, and this file has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plan moves %Ln ghost(s), but the maze has %1.</source>
        <translation>
            <numerusform>The plan moves %Ln ghost, but the maze has %1.</numerusform>
            <numerusform>The plan moves %Ln ghosts, but the maze has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A maze has 1 to %Ln ghost(s).</source>
        <translation>
            <numerusform>A maze has 1 to %Ln ghost.</numerusform>
            <numerusform>A maze has 1 to %Ln ghosts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %Ln ghost(s) in a maze of %1 × %2. Choose a larger maze or fewer ghosts.</source>
        <translation>
            <numerusform>There is no room for %Ln ghost in a maze of %1 × %2. Choose a larger maze or fewer ghosts.</numerusform>
            <numerusform>There is no room for %Ln ghosts in a maze of %1 × %2. Choose a larger maze or fewer ghosts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A file holds at most %Ln maze(s).</source>
        <translation>
            <numerusform>A file holds at most %Ln maze.</numerusform>
            <numerusform>A file holds at most %Ln mazes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A side of this kind of maze may have at most %Ln cell(s).</source>
        <translation>
            <numerusform>A side of this kind of maze may have at most %Ln cell.</numerusform>
            <numerusform>A side of this kind of maze may have at most %Ln cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The header line says %Ln row(s), but the maze has %1.</source>
        <translation>
            <numerusform>The header line says %Ln row, but the maze has %1.</numerusform>
            <numerusform>The header line says %Ln rows, but the maze has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The header line says %Ln ghost(s), but the maze has letters for %1.</source>
        <translation>
            <numerusform>The header line says %Ln ghost, but the maze has letters for %1.</numerusform>
            <numerusform>The header line says %Ln ghosts, but the maze has letters for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %Ln cell(s), not %1.</source>
        <translation>
            <numerusform>This row has %Ln cell, not %1.</numerusform>
            <numerusform>This row has %Ln cells, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %Ln cell(s), not %1. Spaces at the ends of a row do not count, so write floor there as dots.</source>
        <translation>
            <numerusform>This row has %Ln cell, not %1. Spaces at the ends of a row do not count, so write floor there as dots.</numerusform>
            <numerusform>This row has %Ln cells, not %1. Spaces at the ends of a row do not count, so write floor there as dots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %Ln cell(s), not %1. Copying may have dropped some spaces, so copy it again as plain text.</source>
        <translation>
            <numerusform>This row has %Ln cell, not %1. Copying may have dropped some spaces, so copy it again as plain text.</numerusform>
            <numerusform>This row has %Ln cells, not %1. Copying may have dropped some spaces, so copy it again as plain text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The header line gives a side of %1, but the maze has a side of %Ln cell(s).</source>
        <translation>
            <numerusform>The header line gives a side of %1, but the maze has a side of %Ln cell.</numerusform>
            <numerusform>The header line gives a side of %1, but the maze has a side of %Ln cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cow maze is square, so it needs %Ln row(s) like this one, but it has %1.</source>
        <translation>
            <numerusform>A cow maze is square, so it needs %Ln row like this one, but it has %1.</numerusform>
            <numerusform>A cow maze is square, so it needs %Ln rows like this one, but it has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %Ln character(s), not %1. Each cell takes three.</source>
        <translation>
            <numerusform>This row has %Ln character, not %1. Each cell takes three.</numerusform>
            <numerusform>This row has %Ln characters, not %1. Each cell takes three.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row is one too many for a map of %Ln row(s).</source>
        <translation>
            <numerusform>This row is one too many for a map of %Ln row.</numerusform>
            <numerusform>This row is one too many for a map of %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scenario has %Ln agent(s), not %1.</source>
        <translation>
            <numerusform>The scenario has %Ln agent, not %1.</numerusform>
            <numerusform>The scenario has %Ln agents, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scenario has %Ln agent(s), and a maze holds at most %1.</source>
        <translation>
            <numerusform>The scenario has %Ln agent, and a maze holds at most %1.</numerusform>
            <numerusform>The scenario has %Ln agents, and a maze holds at most %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A plan may move at most %Ln ghost(s).</source>
        <translation>
            <numerusform>A plan may move at most %Ln ghost.</numerusform>
            <numerusform>A plan may move at most %Ln ghosts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation>
            <numerusform>%Ln state</numerusform>
            <numerusform>%Ln states</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A test set holds at most %Ln maze(s), not %1.</source>
        <translation>
            <numerusform>A test set holds at most %Ln maze, not %1.</numerusform>
            <numerusform>A test set holds at most %Ln mazes, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was tried on %Ln maze(s), and made no mistake.</source>
        <translation>
            <numerusform>It was tried on %Ln maze, and made no mistake.</numerusform>
            <numerusform>It was tried on %Ln mazes, and made no mistake.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line places %Ln ghost(s), but step 0 places %1.</source>
        <translation>
            <numerusform>This line places %Ln ghost, but step 0 places %1.</numerusform>
            <numerusform>This line places %Ln ghosts, but step 0 places %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message numerus="yes">
        <source>The worksheet has the rules and the %Ln maze(s) of this file, in black and white. The answers follow on their own pages.</source>
        <translation>
            <numerusform>The worksheet has the rules and the %Ln maze of this file, in black and white. The answers follow on their own pages.</numerusform>
            <numerusform>The worksheet has the rules and the %Ln mazes of this file, in black and white. The answers follow on their own pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::ClaimPane</name>
    <message numerus="yes">
        <source>%Ln wrong rule(s) would give that here:</source>
        <translation>
            <numerusform>%Ln wrong rule would give that here:</numerusform>
            <numerusform>%Ln wrong rules would give that here:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::CowPlay</name>
    <message numerus="yes">
        <source>Go this way: she can win in %Ln step(s).</source>
        <translation>
            <numerusform>Go this way: she can win in %Ln step.</numerusform>
            <numerusform>Go this way: she can win in %Ln steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>MOO in %Ln step(s)</source>
        <translation>
            <numerusform>MOO in %Ln step</numerusform>
            <numerusform>MOO in %Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>She can still reach %Ln winning board(s).</source>
        <translation>
            <numerusform>She can still reach %Ln winning board.</numerusform>
            <numerusform>She can still reach %Ln winning boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::CowSearch</name>
    <message numerus="yes">
        <source>%Ln winning board(s)</source>
        <translation>
            <numerusform>%Ln winning board</numerusform>
            <numerusform>%Ln winning boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s) seen</source>
        <translation>
            <numerusform>%Ln state seen</numerusform>
            <numerusform>%Ln states seen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::GhostCommands</name>
    <message numerus="yes">
        <source>%1 lists %Ln agent(s). BooMoo opens the first ones as ghosts, and a maze holds at most %2. How many do you want?</source>
        <translation>
            <numerusform>%1 lists %Ln agent. BooMoo opens the first ones as ghosts, and a maze holds at most %2. How many do you want?</numerusform>
            <numerusform>%1 lists %Ln agents. BooMoo opens the first ones as ghosts, and a maze holds at most %2. How many do you want?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::GhostPlay</name>
    <message numerus="yes">
        <source>Home in %Ln step(s)</source>
        <translation>
            <numerusform>Home in %Ln step</numerusform>
            <numerusform>Home in %Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can finish in %Ln more step(s). The shortest plan is not known.</source>
        <translation>
            <numerusform>You can finish in %Ln more step. The shortest plan is not known.</numerusform>
            <numerusform>You can finish in %Ln more steps. The shortest plan is not known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have wasted %Ln step(s). The shortest plan has %1.</source>
        <translation>
            <numerusform>You have wasted %Ln step. The shortest plan has %1.</numerusform>
            <numerusform>You have wasted %Ln steps. The shortest plan has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can still finish in %Ln step(s) in all, the fewest possible.</source>
        <translation>
            <numerusform>You can still finish in %Ln step, the fewest possible.</numerusform>
            <numerusform>You can still finish in %Ln steps, the fewest possible.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::PlanReview</name>
    <message numerus="yes">
        <source>This plan has at least %Ln fault(s). Click one to see it.</source>
        <translation>
            <numerusform>This plan has at least %Ln fault. Click one to see it.</numerusform>
            <numerusform>This plan has at least %Ln faults. Click one to see it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This plan has %Ln fault(s). Click one to see it.</source>
        <translation>
            <numerusform>This plan has %Ln fault. Click one to see it.</numerusform>
            <numerusform>This plan has %Ln faults. Click one to see it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This plan is legal, with %Ln step(s). No plan is shorter.</source>
        <translation>
            <numerusform>This plan is legal, with %Ln step. No plan is shorter.</numerusform>
            <numerusform>This plan is legal, with %Ln steps. No plan is shorter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This plan is legal, with %Ln step(s). That is %1 more than the shortest.</source>
        <translation>
            <numerusform>This plan is legal, with %Ln step. That is %1 more than the shortest.</numerusform>
            <numerusform>This plan is legal, with %Ln steps. That is %1 more than the shortest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This plan is legal, with %Ln step(s). That is at most %1 more than the shortest.</source>
        <translation>
            <numerusform>This plan is legal, with %Ln step. That is at most %1 more than the shortest.</numerusform>
            <numerusform>This plan is legal, with %Ln steps. That is at most %1 more than the shortest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) · sum of costs %1</source>
        <translation>
            <numerusform>%Ln step · sum of costs %1</numerusform>
            <numerusform>%Ln steps · sum of costs %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::ProgramPane</name>
    <message numerus="yes">
        <source>%Ln maze(s) tried.</source>
        <translation>
            <numerusform>%Ln maze tried.</numerusform>
            <numerusform>%Ln mazes tried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found after %Ln maze(s).</source>
        <translation>
            <numerusform>Found after %Ln maze.</numerusform>
            <numerusform>Found after %Ln mazes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is maze %1 in a file of %Ln maze(s).</source>
        <translation>
            <numerusform>It is maze %1 in a file of %Ln maze.</numerusform>
            <numerusform>It is maze %1 in a file of %Ln mazes.</numerusform>
        </translation>
    </message>
</context>
</TS>
