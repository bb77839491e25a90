#pragma once

#include "core/text/text.h"

namespace hitbox {

/// A value, or the reason, fit to show to a user, why there is none.
template <typename Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_content(std::move(value)) {}
    Result(Text problem) : m_content(std::move(problem)) {}

    explicit operator bool() const { return std::holds_alternative<Value>(m_content); }
    const Value& operator*() const { return std::get<Value>(m_content); }
    const Value* operator->() const { return &std::get<Value>(m_content); }
    const Text& problem() const { return std::get<Text>(m_content); }

private:
    std::variant<Value, Text> m_content;
};

} // namespace hitbox
