#pragma once

#include "core/checking/functions/syntax/reading.h"

#include <QSet>

namespace hitbox {

/// Whether the code calls the edge with the smaller y the bottom or the lower one.
bool namesPointYUp(const SourceOutline& outline, const Reading& reading);

/// How a routine, and what it calls, uses its names.
class Usage {
public:
    Usage(const SourceOutline& outline, const Routine& routine);

    /// Whether it has any of these names or operators.
    bool mentions(std::initializer_list<QStringView> words) const;
    bool has(const std::function<bool(const Node&)>& test) const;
    /// Whether the name is indexed, unpacked or has a field read from it.
    bool isCompound(const QString& name) const { return m_compound.contains(name); }

    /// Whether an x and a y, or two items, are read from it.
    bool isPair(const QString& name) const { return m_pairs.contains(name); }
    /// Whether it takes a power, a root or a distance.
    bool measuresDistance() const;

    /// The variables from outside that it reads: globals, and fields of its own object.
    const QList<Slot>& outsiders() const { return m_outsiders; }
    /// The fields and string keys that are read from anything but a library.
    const QStringList& fields() const { return m_fields; }
    bool usesKeys() const { return m_usesKeys; }

    /// The names that the items of a tuple are given, in order; empty where they get none.
    const QStringList& itemNames() const { return m_itemNames; }
    /// Whether item 2 is added to item 0, as a width is to an x.
    bool addsItems() const { return m_addsItems; }
    /// Whether the items are pairs themselves, as in `(x, y), (w, h) = box`.
    bool nestsItems() const { return m_nestsItems; }

    /// Fills in how the routine gives its answer.
    void findReply(Reading& reading) const;

private:
    void findLocals();
    void findFieldsAndItems();
    void noteAssignment(const Node& target, const Node& value);
    void noteUnpacking(const Node& targets, const QString& whole);
    void noteItem(const Node& item);
    void noteField(const Node& owner, const QString& field);
    void findOutsiders();
    Role roleOf(const QString& name) const;
    bool isOwnField(const Node& node) const;
    std::optional<Slot> flagSetBy(const Node& node) const;

    const SourceOutline& m_outline;
    const Routine& m_routine;
    std::vector<Visit> m_reach;
    QSet<QString> m_locals;
    QSet<QString> m_compound;
    QSet<QString> m_pairs;
    QSet<QString> m_lists;
    QList<Slot> m_outsiders;
    QStringList m_fields;
    QStringList m_itemNames;
    bool m_usesKeys = false;
    bool m_addsItems = false;
    bool m_nestsItems = false;
};

} // namespace hitbox
