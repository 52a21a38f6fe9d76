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
    <message numerus="yes">
        <source>The key shows only %Ln board(s).</source>
        <translation>
            <numerusform>The key shows only %Ln board.</numerusform>
            <numerusform>The key shows only %Ln boards.</numerusform>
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
    <name>GhostEvidence</name>
    <message numerus="yes">
        <source>In %Ln step(s)</source>
        <translation>
            <numerusform>In %Ln step</numerusform>
            <numerusform>In %Ln steps</numerusform>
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
        <source>%Ln pair(s) of input and answer files. The list shows which bugs they catch.</source>
        <translation>
            <numerusform>%Ln pair of input and answer files. The list shows which bugs they catch.</numerusform>
            <numerusform>%Ln pairs of input and answer files. The list shows which bugs they catch.</numerusform>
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
</context>
<context>
    <name>WorksheetDialog</name>
    <message numerus="yes">
        <source>The worksheet has the rules and the %Ln maze(s) of this file. The key with the answers begins on a new page.</source>
        <translation>
            <numerusform>The worksheet has the rules and the %Ln maze of this file. The key with the answers begins on a new page.</numerusform>
            <numerusform>The worksheet has the rules and the %Ln mazes of this file. The key with the answers begins on a new page.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::BoardQuestion</name>
    <message numerus="yes">
        <source>It matches %Ln winning board(s).</source>
        <translation>
            <numerusform>It matches %Ln winning board.</numerusform>
            <numerusform>It matches %Ln winning boards.</numerusform>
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
    <name>boomoo::app::ClassPane</name>
    <message numerus="yes">
        <source>%Ln program(s)</source>
        <translation>
            <numerusform>%Ln program</numerusform>
            <numerusform>%Ln programs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln program(s) still to be judged.</source>
        <translation>
            <numerusform>%Ln program still to be judged.</numerusform>
            <numerusform>%Ln programs still to be judged.</numerusform>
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
    <name>boomoo::app::CowWatch</name>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln board</numerusform>
            <numerusform>%Ln boards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::FleetWatch</name>
    <message numerus="yes">
        <source>The plan moves %Ln agent(s), numbered from 0. Click one to see its route.</source>
        <translation>
            <numerusform>The plan moves %Ln agent, numbered from 0. Click one to see its route.</numerusform>
            <numerusform>The plan moves %Ln agents, numbered from 0. Click one to see its route.</numerusform>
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
    <name>boomoo::app::NeighbourStage</name>
    <message numerus="yes">
        <source>Both count all joint moves from the %Ln state(s) that breadth-first search expands on this maze.</source>
        <translation>
            <numerusform>Both count all joint moves from the %Ln state that breadth-first search expands on this maze.</numerusform>
            <numerusform>Both count all joint moves from the %Ln states that breadth-first search expands on this maze.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::Opener</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boomoo::app::PlanReview</name>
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
    <message numerus="yes">
        <source>One agent needs %Ln step(s) alone.</source>
        <translation>
            <numerusform>One agent needs %Ln step alone.</numerusform>
            <numerusform>One agent needs %Ln steps alone.</numerusform>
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
<context>
    <name>boomoo::app::Workspace</name>
    <message numerus="yes">
        <source>%Ln maze(s)</source>
        <translation>
            <numerusform>%Ln maze</numerusform>
            <numerusform>%Ln mazes</numerusform>
        </translation>
    </message>
</context>
</TS>
