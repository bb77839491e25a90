#pragma once

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace hitbox::test {

/// A port on this computer that notes a caller. The Qt that is built for Windows has no Qt Network.
class Listener {
public:
    Listener() : m_socket(openSocket())
    {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* name = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        if (bind(m_socket, name, size) == 0 && listen(m_socket, 1) == 0 &&
            getsockname(m_socket, name, &size) == 0) {
            m_port = ntohs(address.sin_port);
        }
    }
    ~Listener() { closeSocket(m_socket); }
    Q_DISABLE_COPY_MOVE(Listener)

    /// 0 if it does not listen.
    int port() const { return m_port; }

    bool wasCalled() const
    {
        pollfd waiting{m_socket, POLLIN, 0};
        return pollSockets(&waiting, 1, 0) != 0;
    }

private:
#ifdef Q_OS_WIN
    static SOCKET openSocket()
    {
        WSADATA started;
        WSAStartup(MAKEWORD(2, 2), &started);
        return socket(AF_INET, SOCK_STREAM, 0);
    }
    static void closeSocket(SOCKET open) { closesocket(open); }
    static int pollSockets(pollfd* all, int count, int wait) { return WSAPoll(all, count, wait); }
#else
    static int openSocket() { return socket(AF_INET, SOCK_STREAM, 0); }
    static void closeSocket(int open) { close(open); }
    static int pollSockets(pollfd* all, int count, int wait) { return poll(all, count, wait); }
#endif

    decltype(pollfd::fd) m_socket;
    int m_port = 0;
};

} // namespace hitbox::test
