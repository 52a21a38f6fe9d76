#include "bench/bench_mazes.h"
#include "export/gif_maker.h"
#include "puzzles/ghosts/ghost_puzzle.h"
#include "support/driver.h"

#include <QApplication>
#include <benchmark/benchmark.h>

using namespace boomoo;
using namespace boomoo::test;

namespace {

/// Moves the clock on, and lets the window at 1280×800 repaint all that has changed.
void paintFramesOf(benchmark::State& state, Driver& driver, const QString& keys) {
    driver.window().resize(1280, 800);
    driver.settle();
    driver.press(keys);
    driver.settle();
    app::Playback& playback = driver.window().bench().playback;
    for (int frame = 0; state.KeepRunning(); ++frame) {
        playback.seek(playback.steps() * (frame % 997) / 997.0);
        if (!driver.canvas().isFitted()) {
            driver.canvas().pan({frame % 2 == 0 ? 7.0 : -7.0, 0});
        }
        QCoreApplication::processEvents();
    }
}

void paintFrames(benchmark::State& state, const Maze& maze, const QString& keys) {
    const Home home;
    Driver driver(home.write("maze.txt", written(maze)));
    paintFramesOf(state, driver, keys);
}

void paintFleet(benchmark::State& state, const QString& keys) {
    const Fleet fleet = wanderingFleet(1000, 500);
    const Home home;
    Driver driver(home.write("open.map", writeMap(fleet.grid)));
    driver.drop(home.write("fleet.plan", writePlan(fleet.plan)));
    driver.awaitText("fleetSize");
    paintFramesOf(state, driver, keys);
}

/// Times the opening of a window, up to the first picture with its answer.
void openWindow(benchmark::State& state, const std::string& text) {
    const Home home;
    const QString path = home.write("maze.txt", text);
    while (state.KeepRunning()) {
        Driver driver(path);
        while (!driver.answers().selected()) {
            QCoreApplication::processEvents();
        }
        driver.window().repaint();
    }
}

/// Times the opening of a window, until the whole list has its answers. The processor time is that of the
/// window's own thread.
void solveList(benchmark::State& state) {
    const std::vector<GhostMaze> some = corridorMazes(8, 2);
    std::vector<Maze> mazes;
    while (mazes.size() < maxMazesInFile) {
        mazes.emplace_back(some[mazes.size() % some.size()]);
    }
    const Home home;
    const QString path = home.write("mazes.txt", writeMazes(mazes));
    while (state.KeepRunning()) {
        Driver driver(path);
        driver.window().resize(1280, 800);
        while (!driver.answers().selected() || driver.answers().isSolving()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
}

/// Measures the time from pressing the key for Search to a picture that can be played.
void beginSearch(benchmark::State& state, const Maze& maze) {
    const Home home;
    while (state.KeepRunning()) {
        state.PauseTiming();
        std::optional<Driver> driver(home.write("maze.txt", written(maze)));
        driver->settle();
        state.ResumeTiming();
        driver->press("Ctrl+3");
        while (driver->playback().steps() == 0) {
            QCoreApplication::processEvents();
        }
        driver->window().repaint();
        state.PauseTiming();
        driver.reset();
        state.ResumeTiming();
    }
}

void makeGif(benchmark::State& state, const GhostMaze& ghosts) {
    const app::GhostPuzzle puzzle;
    const auto maze = std::make_shared<const Maze>(ghosts);
    while (state.KeepRunning()) {
        const app::TrackPtr track = puzzle.trackOf(maze, puzzle.solve(*maze, {}, {}));
        app::GifMaker maker({{track}, puzzle.theme(app::Look::Dark), app::Picture::usualWidth},
                            app::GifMaker::wholeOf(track->steps()));
        while (maker.advance()) {
        }
        state.counters["MB"] = maker.bytes().size() / 1e6;
    }
}

QString zoomedIn(int times) {
    return QString("Ctrl+= ").repeated(times).trimmed();
}

} // namespace

BENCHMARK_CAPTURE(paintFrames, ghosts, slowestContestMaze(), "Home");
BENCHMARK_CAPTURE(paintFrames, winding, windingMaze(16), "Home");
BENCHMARK_CAPTURE(paintFrames, cow, meadow(25, 100), "Home");
BENCHMARK_CAPTURE(paintFrames, cowLongWalk, meadow(25, 100), "S N Home");
BENCHMARK_CAPTURE(paintFrames, ghostSearch, slowestContestMaze(), "Ctrl+3");
BENCHMARK_CAPTURE(paintFrames, twoWayByLines, slowestContestMaze(), "Ctrl+3 2 I");
BENCHMARK_CAPTURE(paintFrames, aStarFixed, slowestContestMaze(), "Ctrl+3 3 E F");
BENCHMARK_CAPTURE(paintFrames, race, slowestContestMaze(), "Ctrl+3 4");
BENCHMARK_CAPTURE(paintFrames, planTable, slowestContestMaze(), "Ctrl+B");
BENCHMARK_CAPTURE(paintFrames, cowSearch, meadow(25, 8), "Ctrl+3");
BENCHMARK_CAPTURE(paintFrames, cowSearchByLines, meadow(25, 8), "Ctrl+3 I");
BENCHMARK_CAPTURE(beginSearch, ghosts, slowestContestMaze())->Iterations(10);
BENCHMARK_CAPTURE(beginSearch, cow, meadow(25, 8))->Iterations(10);
BENCHMARK_CAPTURE(paintFrames, ghosts160, corridorMazes(160, 3).front(), "Home");
BENCHMARK_CAPTURE(paintFrames, cow250, meadow(250, 100), "Home");
BENCHMARK_CAPTURE(paintFrames, largest, largestMaze(), "Home")->Iterations(300);
BENCHMARK_CAPTURE(paintFrames, largestZoomed, largestMaze(), zoomedIn(6))->Iterations(300);
BENCHMARK_CAPTURE(paintFrames, largestClose, largestMaze(), zoomedIn(13))->Iterations(300);
BENCHMARK_CAPTURE(paintFleet, whole, "Home");
BENCHMARK_CAPTURE(paintFleet, numbered, zoomedIn(3));
BENCHMARK_CAPTURE(openWindow, one, written(slowestContestMaze()));
BENCHMARK_CAPTURE(openWindow, tenThousand,
                  writeMazes(std::vector<Maze>(maxMazesInFile, slowestContestMaze())));
BENCHMARK(solveList)->Iterations(1);
BENCHMARK_CAPTURE(makeGif, slowest, slowestContestMaze());
BENCHMARK_CAPTURE(makeGif, winding, windingMaze(16));

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    qInstallMessageHandler(
        // The offscreen platform prints many needless warnings.
        [](QtMsgType, const QMessageLogContext&, const QString&) {});
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
