#include "support/suites.h"
#include "system/disk.h"
#include "system/temporary_folder.h"

#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace boomoo;

/// What a save keeps of the file that it replaces.
class DiskTest : public QObject {
    Q_OBJECT

    std::optional<system::TemporaryFolder> m_folder;

    std::filesystem::path path(const char* name) const { return m_folder->path() / name; }
    std::string read(const char* name) const { return system::readFile(path(name)).bytes; }
    bool write(const char* name, std::string_view text) const {
        return !system::writeFile(path(name), text, {});
    }
    auto fileCount() const {
        return std::distance(std::filesystem::directory_iterator(m_folder->path()), {});
    }

private slots:
    void init() {
        m_folder.emplace();
        QVERIFY(write("maze", "the old text"));
    }

    void keepsAHardLink() {
        std::filesystem::create_hard_link(path("maze"), path("twin"));
        for (const std::string text : {"a text that is longer than the old one", "short", ""}) {
            QVERIFY(write("maze", text));
            QCOMPARE(read("twin"), text);
        }
        QCOMPARE(fileCount(), 2);
    }

    void writesThroughLinksToAFileThatIsNotThereYet() {
        std::filesystem::create_directory(path("inner"));
        std::filesystem::create_symlink("inner/second", path("first"));
        std::filesystem::create_symlink("../new", path("inner/second"));
        QVERIFY(write("first", "text"));
        QCOMPARE(read("new"), "text");
        QVERIFY(is_symlink(path("first")) && is_symlink(path("inner/second")));
    }

    void leavesALinkThatLeadsNowhere() {
        std::filesystem::create_symlink("loop", path("loop"));
        std::filesystem::create_symlink("no/folder", path("lost"));
        QVERIFY(!write("loop", "text") && !write("lost", "text"));
        QVERIFY(is_symlink(path("loop")) && is_symlink(path("lost")));
    }

    void keepsOwnerGroupAndMode() {
        const bool isRoot = geteuid() == 0; // Nobody else may give a file away.
        const uid_t owner = isRoot ? 1234 : geteuid();
        const gid_t group = isRoot ? 5678 : getegid();
        QCOMPARE(chown(path("maze").c_str(), owner, group), 0);
        QCOMPARE(chmod(path("maze").c_str(), 0640), 0);
        QVERIFY(write("maze", "new"));
        struct stat status = {};
        QCOMPARE(stat(path("maze").c_str(), &status), 0);
        QCOMPARE(status.st_uid, owner);
        QCOMPARE(status.st_gid, group);
        QCOMPARE(status.st_mode & 07777, 0640);
    }

    void aFailedWriteKeepsTheOldContent_data() {
        QTest::addColumn<bool>("isLinked");
        QTest::newRow("one name") << false;
        QTest::newRow("two names") << true;
    }

    /// A limit on the size of files stops a write halfway, as a full disk does.
    void aFailedWriteKeepsTheOldContent() {
        QFETCH(bool, isLinked);
        if (isLinked) {
            std::filesystem::create_hard_link(path("maze"), path("twin"));
        }
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{1000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const bool isWritten = write("maze", std::string(100'000, '#'));
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QVERIFY(!isWritten);
        QCOMPARE(read("maze"), "the old text");
        QCOMPARE(fileCount(), isLinked ? 2 : 1);
    }
};

const bool hasDiskTest = test::addSuite<DiskTest>();

#include "disk_test.moc"
