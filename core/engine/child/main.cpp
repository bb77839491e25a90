// hitbox-engine [--no-second-wall] LANGUAGE: the lab's child, which runs learners' code.

#include "core/engine/child/machine.h"
#include "core/engine/child/second_wall.h"

#include <cstdio>
#include <map>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

using namespace hitbox::child;
using namespace hitbox::protocol;

namespace {

bool receive(void* bytes, std::size_t length)
{
    return std::fread(bytes, 1, length, stdin) == length;
}

void answer(Machine& machine, std::int64_t mostWork)
{
    const Ending ending = machine.resume(mostWork);
    const std::int64_t work = machine.workDone();
    const std::string reply = std::exchange(machine.calls().reply, {});
    const std::string place = ending == Ending::Replied ? std::string() : machine.place();
    const Answer header{ending, static_cast<std::uint32_t>(reply.size()),
                        static_cast<std::uint32_t>(place.size()), work};
    std::fwrite(&header, sizeof header, 1, stdout);
    std::fwrite(reply.data(), 1, reply.size(), stdout);
    std::fwrite(place.data(), 1, place.size(), stdout);
    std::fflush(stdout);
}

/// Until the lab closes the pipe, or ends.
void serve(Machine& machine)
{
    std::map<std::int64_t, Machine::Snapshot> snapshots{{freshSnapshot, machine.save()}};
    for (Command command; receive(&command, sizeof command);) {
        std::string bytes(command.length, '\0');
        if (!receive(bytes.data(), bytes.size())) {
            return;
        }
        switch (command.order) {
        case Order::Ask:
            machine.calls().request = std::move(bytes);
            answer(machine, command.number);
            break;
        case Order::SetFiles:
            machine.calls().project = std::move(bytes);
            break;
        case Order::Save:
            snapshots[command.number] = machine.save();
            break;
        case Order::Restore:
            machine.restore(snapshots.at(command.number));
            break;
        case Order::Forget:
            snapshots.erase(command.number);
            break;
        }
    }
}

} // namespace

int main(int count, char** given)
{
    const std::vector<std::string_view> arguments(given, given + count);
    if (count < 2) {
        std::fputs("Hitbox Lab starts this program by itself.\n", stderr);
        return 2;
    }
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    if (arguments[1] != "--no-second-wall") {
        raiseSecondWall();
    }
    Machine machine(guestCalled(arguments.back()));
    serve(machine);
    return 0;
}
