#include "fuzz/targets.h"
#include "support/suites.h"

#include <QDir>
#include <QTest>

using namespace boomoo::test;

class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    /// A file whose name begins with "bad" must be refused, and any other read. Each is also cut off
    /// everywhere.
    void replaysTheCorpus() {
        for (const FuzzTarget& target : fuzzTargets) {
            const QFileInfoList files =
                QDir(QFINDTESTDATA("corpus") + '/' + target.name.data()).entryInfoList(QDir::Files);
            QVERIFY(files.size() >= 2);
            for (const QFileInfo& info : files) {
                QFile file(info.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const std::string bytes = file.readAll().toStdString();
                QVERIFY2(target.run(bytes) != info.fileName().startsWith("bad"), qPrintable(info.filePath()));
                for (std::size_t size = 0; size < bytes.size(); ++size) {
                    target.run(bytes.substr(0, size));
                }
            }
        }
    }
};

const bool hasCorpusTest = boomoo::test::addSuite<CorpusTest>();

#include "corpus_test.moc"
