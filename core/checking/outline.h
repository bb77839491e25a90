#pragma once

#include "core/checking/tokens.h"

namespace hitbox {

struct Parameter {
    QString name;
    bool optional = false;
    QStringList keys;     ///< Of a JavaScript `{x, y}` pattern.
    QStringList unpacked; ///< Of a JavaScript `[x, y]` pattern.
};

struct Routine {
    QString name; ///< Empty for the code outside any function.
    QString className;
    QList<Parameter> parameters; ///< Without Python's self.
    QString self;                ///< What a method calls its own object.
    qsizetype begin = 0;         ///< The body, as token indices.
    qsizetype end = 0;

    QString title() const { return className.isEmpty() ? name : className + u'.' + name; }
};

/// A learner's source as tokens, without comments, and the functions and methods in it.
class SourceOutline {
public:
    SourceOutline(const QString& source, Dialect dialect);

    const QString& source() const { return m_source; }
    Dialect dialect() const { return m_dialect; }
    bool isPython() const { return m_dialect == Dialect::Python; }
    qsizetype size() const { return m_tokens.size(); }
    /// An empty token beyond either end, so that looking around needs no checks.
    const Token& at(qsizetype index) const;

    /// Not those nested in others. Of two with one name, only the last, which replaces the first.
    const QList<Routine>& routines() const { return m_routines; }
    /// The indices of the routine's body and of those of everything that it calls, getters too.
    QList<qsizetype> reach(const Routine& routine) const;
    /// The bracket that closes the one at `open`.
    qsizetype closing(qsizetype open) const;
    /// Just past the statement that has `index` in it.
    qsizetype endOfStatement(qsizetype index) const;

private:
    void findPython();
    void findScript();
    bool isOldStyleClass(qsizetype name) const;
    qsizetype addOldStyleClass(qsizetype name);
    qsizetype addScriptFunction(const QString& name, const QString& className, qsizetype start);
    QList<Parameter> parametersIn(qsizetype begin, qsizetype end) const;
    void add(Routine routine);

    QString m_source;
    Dialect m_dialect;
    QList<Token> m_tokens;
    QList<Routine> m_routines;
};

} // namespace hitbox
