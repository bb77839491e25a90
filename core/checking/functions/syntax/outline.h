#pragma once

#include "core/checking/functions/syntax/tree.h"
#include "core/topics/code/code.h"

#include <QSet>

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
    QStringList locals;
    Node body;
    int line = 0;

    QString title() const { return className.isEmpty() ? name : className + u'.' + name; }
    bool isConstructor() const { return name == u"__init__" || name == u"constructor"; }
    bool hasLine(int other) const { return other >= line && other <= body.lastLine(); }
};

/// A learner's source with its syntax tree, and the functions and methods in it.
class SourceOutline {
public:
    SourceOutline(QString source, Dialect dialect, Node tree);

    const QString& source() const { return m_source; }
    Dialect dialect() const { return m_dialect; }
    bool isPython() const { return m_dialect == Dialect::Python; }
    const Node& tree() const { return m_tree; }

    QString textOf(const Node& node) const
    {
        return m_source.mid(node.start, node.end - node.start);
    }

    /// Not those nested in others. Of two with one name, only the last, which replaces the first.
    const QList<Routine>& routines() const { return m_routines; }
    /// The routine itself, and then everything that it calls, getters too.
    QList<const Routine*> calledBy(const Routine& routine) const;
    /// Every node in the bodies of those.
    std::vector<Visit> reach(const Routine& routine) const;

    /// Whether the name stands outside all functions, or one of them gives it a value for all.
    bool isGlobal(const QString& name) const { return m_globals.contains(name); }
    /// Whether the source gives any object this field.
    bool definesField(const QString& name) const { return m_fields.contains(name); }
    /// Every call of a function or method of this name.
    QList<Node> callsOf(const QString& name) const { return m_calls.values(name); }

private:
    void find(const Node& node, const QString& className, const QString& name);
    void addFunction(const Node& node, const QString& className, const QString& name);
    void add(const Node& function, const QString& className, const QString& name);

    QString m_source;
    Dialect m_dialect;
    Node m_tree;
    QList<Routine> m_routines;
    QSet<QString> m_globals;
    QSet<QString> m_fields;
    QMultiHash<QString, Node> m_calls;
};

} // namespace hitbox
