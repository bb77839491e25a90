#pragma once

#include "core/engine/child/protocol.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hitbox::child {

/// The boundary. Of the five calls in guest/host.h, these two are given numbers by the code inside,
/// which may be any numbers at all. They touch only its memory and the four strings here.
struct HostCalls {
    /// Room for the syntax tree of the longest source.
    static constexpr std::size_t longestReply = 16 << 20;

    std::string_view library;
    std::string project;
    std::string request;
    std::string reply;

    struct Outcome {
        std::uint32_t count = 0; ///< Of the bytes that were copied.
        std::optional<protocol::Ending> ending;
    };

    Outcome send(std::span<const char> memory, std::uint32_t address, std::uint32_t length)
    {
        if (!liesIn(memory, address, length)) {
            return {.ending = protocol::Ending::Trapped};
        }
        if (length > longestReply - reply.size()) {
            return {.ending = protocol::Ending::TooMuchOutput};
        }
        reply.append(memory.subspan(address, length).data(), length);
        return {length};
    }

    Outcome read(std::span<char> memory, std::uint32_t source, std::uint32_t offset,
                 std::uint32_t address, std::uint32_t length) const
    {
        const std::array<std::string_view, 3> sources{library, project, request};
        if (!liesIn(memory, address, length) || source >= sources.size()) {
            return {.ending = protocol::Ending::Trapped};
        }
        const std::string_view whole = sources.at(source);
        const std::string_view part =
            whole.substr(std::min<std::size_t>(offset, whole.size()), length);
        std::ranges::copy(part, memory.subspan(address).begin());
        return {static_cast<std::uint32_t>(part.size())};
    }

private:
    static bool liesIn(std::span<const char> memory, std::uint32_t address, std::uint32_t length)
    {
        return std::uint64_t{address} + length <= memory.size();
    }
};

} // namespace hitbox::child
