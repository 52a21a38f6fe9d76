#pragma once

#include "support/mazes.h"
#include "system/disk.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace boomoo::test {

/// Returns the path of the program that is built from `tests/programs/misbehave.cpp`.
inline QString misbehave() {
    return qEnvironmentVariable("BOOMOO_MISBEHAVE");
}

/// A suite that derives from this runs boomoo-cli in a folder of its own, which holds the maze `pocket`.
class JudgeFixture : public QObject {
protected:
    struct Outcome {
        int status;
        QString output;
        QString errors;

        QJsonValue operator[](const char* key) const { return QJsonDocument::fromJson(output.toUtf8())[key]; }
    };

    std::optional<QTemporaryDir> m_folder;
    QProcessEnvironment m_variables; ///< These are added to the environment of boomoo-cli.

    void makeFolder() {
        m_folder.emplace();
        m_variables.clear();
        QDir(m_folder->path()).mkdir("tmp");
        write("pocket", pocketText);
    }

    std::string path(const QString& name) const { return m_folder->filePath(name).toStdString(); }
    QString read(const QString& name) const {
        return QString::fromStdString(system::readFile(path(name)).bytes);
    }

    QString write(const QString& name, std::string_view text) const {
        system::writeFile(path(name), text, {});
        return name;
    }

    void start(QProcess& process, const QStringList& arguments,
               const QString& searchPath = qEnvironmentVariable("PATH")) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(m_variables);
        for (const char* name : {"TMPDIR", "TMP"}) {
            environment.insert(name, m_folder->filePath("tmp"));
        }
        environment.insert("PATH", searchPath);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(qEnvironmentVariable("BOOMOO_CLI"), arguments);
    }

    Outcome cli(const QStringList& arguments,
                const QString& searchPath = qEnvironmentVariable("PATH")) const {
        QProcess process;
        start(process, arguments, searchPath);
        const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    /// The source is judged on `pocket` alone, whose answer is 7.
    Outcome judged(const QString& name, std::string_view source, const QStringList& flags = {}) const {
        return cli(QStringList{"judge", "ghosts", "--json", "--tests", "pocket", write(name, source)} +
                   flags);
    }
};

} // namespace boomoo::test
