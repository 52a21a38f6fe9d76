#pragma once

#include "kit/controls.h"

#include <QCoreApplication>

namespace boomoo::app {

/// This struct declares the window's actions, with their words and keys. Each part of the window connects to
/// those that it carries out, and keeps them switched on or off.
struct Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    QWidget* const window;

    QAction* const newMaze = makeAction(window, {"new", tr("&New…"), "new", keysFor(QKeySequence::New)});
    QAction* const open = makeAction(window, {"open", tr("&Open…"), "open", keysFor(QKeySequence::Open)});
    QAction* const save = makeAction(window, {"save", tr("&Save"), "save", keysFor(QKeySequence::Save)});
    QAction* const saveAs = makeAction(
        window,
        {"saveAs", tr("Save &as…"), {}, keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S)});
    QAction* const exportPicture =
        makeAction(window, {"export", tr("&Export a picture…"), "export", {Qt::CTRL | Qt::Key_E}});
    QAction* const worksheet =
        makeAction(window, {"worksheet", tr("Print a &worksheet…"), "print", keysFor(QKeySequence::Print)});
    QAction* const exportTests = makeAction(window, {"exportTests", tr("Export as a &test set…")});
    QAction* const close = makeAction(
        window, {"close", tr("&Close"), "close", keysFor(QKeySequence::Close, Qt::CTRL | Qt::Key_W)});
    QAction* const quit =
        makeAction(window, {"quit", tr("&Quit"), {}, keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q)});

    QAction* const undo = makeAction(window, {"undo", tr("&Undo"), "undo", keysFor(QKeySequence::Undo)});
    QAction* const redo = makeAction(
        window, {"redo", tr("&Redo"), "redo", keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z)});
    QAction* const cut =
        makeAction(window, {"cut", tr("Cu&t the selection"), "cut", keysFor(QKeySequence::Cut)});
    QAction* const copy = makeAction(window, {"copy", tr("&Copy"), "copy", keysFor(QKeySequence::Copy)});
    QAction* const copyImage =
        makeAction(window, {"copyImage", tr("&Copy as an image"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_C}});
    QAction* const paste = makeAction(window, {"paste", tr("&Paste"), "paste", keysFor(QKeySequence::Paste)});
    QAction* const resize =
        makeAction(window, {"resize", tr("Resi&ze…"), "resize", {Qt::CTRL | Qt::SHIFT | Qt::Key_R}});
    QAction* const rotate =
        makeAction(window, {"rotate", tr("R&otate clockwise"), "rotate", {Qt::CTRL | Qt::Key_R}});
    QAction* const flipSideways = makeAction(
        window, {"flipSideways", tr("&Flip left to right"), "flip-sideways", {Qt::CTRL | Qt::Key_F}});
    QAction* const flipOver = makeAction(
        window, {"flipOver", tr("Flip top to &bottom"), "flip-over", {Qt::CTRL | Qt::SHIFT | Qt::Key_F}});
    QAction* const clear =
        makeAction(window, {"clear", tr("&Clear"), "clear", {Qt::CTRL | Qt::Key_Backspace}});
    QAction* const generate =
        makeAction(window, {"generate", tr("&Generate…"), "dice", {Qt::CTRL | Qt::Key_G}});

    QAction* const previousMaze =
        makeAction(window, {"previousMaze", tr("&Previous maze"), "back", {Qt::Key_PageUp}});
    QAction* const nextMaze =
        makeAction(window, {"nextMaze", tr("&Next maze"), "forward", {Qt::Key_PageDown}});
    QAction* const editCaption =
        makeAction(window, {"editCaption", tr("&Title and notes…"), "title", {Qt::Key_F2}});
    QAction* const addMaze =
        makeAction(window, {"addMaze", tr("&Add a maze…"), "plus", {Qt::CTRL | Qt::SHIFT | Qt::Key_N}});
    QAction* const duplicateMaze =
        makeAction(window, {"duplicateMaze", tr("&Duplicate maze"), "copy", {Qt::CTRL | Qt::Key_D}});
    QAction* const deleteMaze =
        makeAction(window, {"deleteMaze", tr("De&lete maze"), "trash", {Qt::CTRL | Qt::Key_Delete}});
    QAction* const moveMazeUp =
        makeAction(window, {"moveMazeUp", tr("Move maze &up"), "up", {Qt::CTRL | Qt::Key_PageUp}});
    QAction* const moveMazeDown =
        makeAction(window, {"moveMazeDown", tr("Move maze do&wn"), "down", {Qt::CTRL | Qt::Key_PageDown}});

    QAction* const drawMode = makeToggle(window, {"drawMode", tr("&Draw"), {}, {Qt::CTRL | Qt::Key_1}});
    QAction* const watchMode = makeToggle(window, {"watchMode", tr("&Watch"), {}, {Qt::CTRL | Qt::Key_2}});
    QAction* const searchMode = makeToggle(window, {"searchMode", tr("&Search"), {}, {Qt::CTRL | Qt::Key_3}});
    QAction* const playMode = makeToggle(window, {"playMode", tr("Tr&y it"), {}, {Qt::CTRL | Qt::Key_4}});
    QAction* const judgeMode = makeToggle(window, {"judgeMode", tr("&Judge"), {}, {Qt::CTRL | Qt::Key_5}});
    QAction* const zoomIn = makeAction(
        window, {"zoomIn", tr("Zoom &in"), "zoom-in", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}});
    QAction* const zoomOut =
        makeAction(window, {"zoomOut", tr("Zoom &out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus}});
    QAction* const fit =
        makeAction(window, {"fit", tr("Show the w&hole maze"), "fit", {Qt::CTRL | Qt::Key_0}});
    QAction* const frame =
        makeAction(window, {"frame", tr("&Close in on the route"), "frame", {Qt::CTRL | Qt::Key_9}});
    QAction* const follow = makeToggle(
        window, {"follow", tr("&Follow the moves when zoomed in"), "follow", {Qt::CTRL | Qt::Key_J}});
    QAction* const panUp = makeAction(window, {"panUp", tr("&Up"), {}, {Qt::SHIFT | Qt::Key_Up}});
    QAction* const panDown = makeAction(window, {"panDown", tr("&Down"), {}, {Qt::SHIFT | Qt::Key_Down}});
    QAction* const panLeft = makeAction(window, {"panLeft", tr("&Left"), {}, {Qt::SHIFT | Qt::Key_Left}});
    QAction* const panRight = makeAction(window, {"panRight", tr("&Right"), {}, {Qt::SHIFT | Qt::Key_Right}});
    QAction* const pointUp = makeAction(window, {"pointUp", tr("&Up"), {}, {Qt::CTRL | Qt::Key_Up}});
    QAction* const pointDown = makeAction(window, {"pointDown", tr("&Down"), {}, {Qt::CTRL | Qt::Key_Down}});
    QAction* const pointLeft = makeAction(window, {"pointLeft", tr("&Left"), {}, {Qt::CTRL | Qt::Key_Left}});
    QAction* const pointRight =
        makeAction(window, {"pointRight", tr("&Right"), {}, {Qt::CTRL | Qt::Key_Right}});
    QAction* const clickPointed = makeAction(
        window,
        {"clickPointed", tr("&Click there"), {}, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}});
    QAction* const textPane = makeToggle(window, {"textPane", tr("Te&xt"), "text", {Qt::CTRL | Qt::Key_T}});
    QAction* const showList = makeToggle(window, {"showList", tr("&List of mazes"), {}, {Qt::Key_F7}});
    QAction* const compactList = makeToggle(window, {"compactList", tr("&Compact list of mazes"), "list"});
    QAction* const showTimeline =
        makeToggle(window, {"showTimeline", tr("&Timeline and drawing bar"), {}, {Qt::Key_F8}});
    QAction* const showPanel = makeToggle(window, {"showPanel", tr("Side &panel"), {}, {Qt::Key_F9}});
    QAction* const present = makeToggle(window, {"present", tr("Pr&esent"), "present", {Qt::Key_F11}});
    QAction* const hideAnswers =
        makeToggle(window, {"hideAnswers", tr("Hide &answers"), "hidden", {Qt::CTRL | Qt::Key_H}});
    QAction* const reveal = makeAction(window, {"reveal", tr("Show this a&nswer"), "shown", {Qt::Key_F6}});
    QAction* const normalText = makeToggle(window, {"normalText", tr("Same as the &system")});
    QAction* const largeText = makeToggle(window, {"largeText", tr("&Large")});
    QAction* const largestText = makeToggle(window, {"largestText", tr("&Very large")});
    QAction* const reducedMotion = makeToggle(window, {"reducedMotion", tr("Reduce &motion")});
    QAction* const systemTheme = makeToggle(window, {"systemTheme", tr("Same as the &system")});
    QAction* const lightTheme = makeToggle(window, {"lightTheme", tr("&Light")});
    QAction* const darkTheme = makeToggle(window, {"darkTheme", tr("&Dark")});
    QAction* const systemLanguage = makeToggle(window, {"systemLanguage", tr("Same as the &system")});
    // A language goes by its own name, so that it can be found from any other.
    QAction* const english = makeToggle(window, {"english", QStringLiteral("&English")});
    QAction* const chinese = makeToggle(window, {"chinese", QStringLiteral("简体中文(&C)")});

    QAction* const play = makeAction(window, {"play", tr("&Play"), "play", {Qt::Key_Space}});
    QAction* const back = makeAction(window, {"back", tr("Step &back"), "back", {Qt::Key_Left}});
    QAction* const forward = makeAction(window, {"forward", tr("Step f&orward"), "forward", {Qt::Key_Right}});
    QAction* const first = makeAction(window, {"first", tr("&First step"), "first", {Qt::Key_Home}});
    QAction* const last = makeAction(window, {"last", tr("&Last step"), "last", {Qt::Key_End}});
    QAction* const slower = makeAction(window, {"slower", tr("&Slower"), "minus", {Qt::Key_BracketLeft}});
    QAction* const faster = makeAction(window, {"faster", tr("F&aster"), "plus", {Qt::Key_BracketRight}});
    QAction* const loop = makeToggle(window, {"loop", tr("&Repeat"), "loop", {Qt::CTRL | Qt::Key_L}});

    QAction* const solveAgain =
        makeAction(window, {"solveAgain", tr("Solve a&gain"), "rotate", {Qt::Key_F5}});
    QAction* const stop = makeAction(window, {"stop", tr("S&top solving"), "stop", {Qt::Key_Escape}});
    QAction* const limits = makeAction(window, {"limits", tr("Time and memory &limits…")});
    QAction* const rules = makeAction(window, {"rules", tr("The &rules"), "rules", {Qt::SHIFT | Qt::Key_F1}});
    QAction* const startProgram = makeAction(window, {"startProgram", tr("Start my &program…")});
    QAction* const shortcuts = makeAction(window, {"shortcuts", tr("&Keyboard and mouse"), {}, {Qt::Key_F1}});
    QAction* const about = makeAction(window, {"about", tr("&About BooMoo")});
};

} // namespace boomoo::app
