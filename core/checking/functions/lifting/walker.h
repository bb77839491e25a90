#pragma once

#include "core/checking/functions/lifting/program.h"

namespace hitbox::lifting {

/// Goes through a syntax tree as if running it, with terms in place of values. Both branches of an
/// `if` are taken, and a loop's body once. walker_flow.cpp has the flow of control, and
/// walker_values.cpp the values and calls.
class Walker {
public:
    Walker(const Node& tree, Dialect dialect);
    Program program() const { return m_program; }

private:
    /// What the names in a piece of code stand for.
    struct Scope {
        QHash<QString, QString> paths; ///< A name that is not here is a global.
        QString className;
    };

    struct Function {
        const Node* node = nullptr;
        QString name;
        Scope scope;
    };

    /// One call of a function, at one place in it.
    struct Frame {
        Function function;
        QSet<QString> locals;
        QStringList parameters;
        QHash<QString, Expression> values; ///< By path. One that is not here is an input.
        Expression condition = Expression::truth(true);
        Expression latest;      ///< The condition that was asked last.
        bool isNewSite = false; ///< Nothing has been done yet since it was asked.
        int askedAt = 0;
        int site = -1;
        QList<std::pair<Expression, Expression>> returns; ///< Each value, after its condition.
    };

    // walker_flow.cpp
    void gather(const Node& node, const Scope& scope, const QString& name);
    void gatherAssignment(const Node& node, const Scope& scope);
    static Scope scopeInside(const Function& function);
    void walkFunction(const Function& function);
    Expression run(const Function& function, const Call* call);
    void bindParameters(const Call* call);
    Expression argumentFor(const Node& parameter, qsizetype index, const Call& call);
    Expression returnedValue() const;
    void walk(const Node& node);
    void walkIf(const Node& node);
    void walkLoop(const Node& body);
    void forgetAssigned(const Node& node);
    void noteEffect(int line, bool isAvoidance = false);
    bool notesSites() const;
    int addSite(const Expression& condition, const Expression& latest, int line);

    // walker_values.cpp
    Expression evaluate(const Node& node);
    /// A list that is spread, as in `*position`, fills them up to `wanted`.
    QList<Expression> evaluateAll(const QList<Node>& nodes, qsizetype wanted = 0);
    Expression placeOf(const Node& node);
    Expression current(const Expression& place) const;
    void assign(const Node& target, const Expression& value);
    void unpack(const Node& target, const Expression& value);
    bool isWorthFollowing(const QString& path, const Expression& value) const;
    void record(const QString& path, const Expression& value);
    void bindItem(const Node& target, const Expression& items);
    Expression evaluateCall(const Node& node);
    Expression follow(const Function& function, const Call& call);
    qsizetype parameterCountOf(const QString& name) const;
    Expression callForEach(const Call& call, const Node& callback);
    const Function* functionFor(const Call& call) const;
    void recordConstruction(const Call& call);
    void followLibrary(const Call& call);

    bool m_isPython;
    Program m_program;
    QList<Function> m_functions;
    QMultiHash<QString, qsizetype> m_functionsByName;
    Frame m_frame;
    int m_depth = 0;     ///< Of calls that are being followed.
    int m_callLine = 0;  ///< Of the outermost of those, if the sites within it are wanted.
    int m_stepsLeft = 0; ///< For following calls, so that no program takes long.
};

} // namespace hitbox::lifting
