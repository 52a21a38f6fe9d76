#include "modes/judge/compiler_field.h"

#include "kit/file_dialogs.h"
#include "kit/fitting_label.h"
#include "model/paths.h"
#include "model/words.h"
#include "system/program.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace boomoo::app {

CompilerField::CompilerField(const QString& path)
    : m_path(path),
      m_name(new FittingLabel),
      m_error(makeParagraph({}, "strong")),
      m_reset(makeButton(makeAction(this, {"findCompiler", tr("Let BooMoo find it")}, [this] { offer({}); }),
                         "link")) {
    m_name->setObjectName("compilerName");
    m_error->setObjectName("compilerError");
    QPushButton* choose =
        makeButton(makeAction(this, {"chooseCompiler", tr("Choose…")},
                              [this] {
                                  askForFileToOpen(*this, tr("Choose a compiler or an interpreter"), {},
                                                   m_path, [this](const QString& chosen) { offer(chosen); });
                              }),
                   "link");
    choose->setAutoDefault(false);
    m_reset->setAutoDefault(false);
    setLayout(makeColumn({m_name, makeGroup(makeRow({choose, m_reset, nullptr}, 10)), m_error}, 2));
    offer(path);
}

void CompilerField::offer(const QString& path) {
    const Fact refusal = path.isEmpty() ? Fact() : system::checkCompiler(toDiskPath(path));
    m_path = refusal ? m_path : path;
    m_error->setText(Words::of(refusal));
    m_error->setHidden(!refusal);
    m_name->setChoices(m_path.isEmpty()
                           ? QStringList(tr("BooMoo finds one"))
                           : QStringList{QDir::toNativeSeparators(m_path), QFileInfo(m_path).fileName()});
    m_reset->setHidden(m_path.isEmpty());
}

} // namespace boomoo::app
