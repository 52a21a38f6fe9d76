// The canvas and the exporter show any track, and not just mazes.

#include "export/picture.h"
#include "support/driver.h"
#include "support/suites.h"

using namespace boomoo;
using namespace boomoo::app;
using namespace boomoo::test;

namespace {

/// A red strip 100 units wide, which turns blue from the left.
class Strip : public Track {
public:
    int steps() const override { return 100; }
    QSize bounds() const override { return {100, 20}; }
    void paintBackground(Scene& scene) const override { scene.fill(QRectF(0, 0, 100, 20), Qt::red); }
    void paint(Scene& scene, double time) const override { scene.fill(QRectF(0, 0, time, 20), Qt::blue); }
};

class StripStage : public Stage {
public:
    explicit StripStage(const Workbench& bench) : Stage(bench) { setTrack(std::make_shared<Strip>(), 50); }
};

bool isHalfBlue(const QImage& image) {
    const auto at = [&image](double share) {
        return image.pixelColor(qRound(image.width() * share), image.height() / 2);
    };
    return at(0.1) == Qt::blue && at(0.45) == Qt::blue && at(0.55) == Qt::red && at(0.9) == Qt::red;
}

} // namespace

class TrackTest : public QObject {
    Q_OBJECT

private slots:
    void aTrackBringsItsOwnBoundsAndBackground() {
        const Home home;
        Driver driver(home.write("maze.txt", ringText));
        const Workbench& bench = driver.window().bench();
        StripStage stage(bench);
        Canvas canvas(bench);
        canvas.resize(600, 300);
        canvas.setStage(&stage);
        QVERIFY(isHalfBlue(canvas.grab().toImage()));

        const Picture picture(stage.exhibit(), bench.theme, 600);
        QVERIFY(isHalfBlue(picture.image(50)) && picture.size().height() < 200);
    }
};

const bool hasTrackTest = test::addSuite<TrackTest>();

#include "track_test.moc"
