package dev.sojourn.server.network;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.ServerProcess;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Accepts clients on the server's port. */
public final class ClientSocketListener implements ResourceHandle {
  private static final Logger LOG = LoggerFactory.getLogger(ClientSocketListener.class);

  public static final String THREAD = "listener";

  /** How many may be logging in at once, beyond a whole server's players. */
  static final int SPARE_LOGINS = 256;

  private static final int BACKLOG = 1024;
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);
  private static final Duration LAST_FLUSH = Duration.ofSeconds(2);

  private final ServerProcess process;
  private final ServerSocketChannel socket;
  private final ConnectionLog log = new ConnectionLog(InstantSource.system());
  private final ConnectionLimiter limits;
  private final ResourceHandle timer;

  /** Binds the address and starts accepting connections. */
  public ClientSocketListener(
      InetSocketAddress address,
      int maxPlayers,
      ServerProcess process,
      Scheduler scheduler,
      MessageRenderer messages)
      throws IOException {
    this.process = process;
    this.socket = bind(address);
    this.limits =
        new ConnectionLimiter(
            maxPlayers + SPARE_LOGINS,
            () -> messages.render(Message.of("server.login.timed-out"), Locale.US));
    this.timer = scheduler.every(Scheduler.TICKS_PER_SECOND, this::countSecond);
    LoginPacketHandler.install(process, messages);
    Thread.ofPlatform().daemon().name(THREAD).start(this::acceptAll);
  }

  /** Starts Minestom's ticks. It insists on a socket, so it gets one that accepts nobody. */
  public static void startWithoutListener(MinecraftServer minestom) {
    MinecraftServer.getServer().stop();
    minestom.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    MinecraftServer.getServer().stop();
  }

  public int port() {
    return socket.socket().getLocalPort();
  }

  /** Waits a moment for those who were disconnected to be sent the reason. */
  @Override
  public void close() {
    timer.close();
    try {
      socket.close();
      Set<ClientConnection> connections = limits.all();
      connections.forEach(ClientConnection::disconnect);
      long deadline = System.nanoTime() + LAST_FLUSH.toNanos();
      for (ClientConnection connection : connections) {
        NANOSECONDS.timedJoin(connection.writeThread(), deadline - System.nanoTime());
        connection.closeSocket();
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private static ServerSocketChannel bind(InetSocketAddress address) throws IOException {
    ServerSocketChannel socket =
        ServerSocketChannel.open(
            address.getAddress() instanceof Inet6Address
                ? StandardProtocolFamily.INET6
                : StandardProtocolFamily.INET);
    try {
      return socket.bind(address, BACKLOG);
    } catch (IOException failure) {
      socket.close();
      throw failure;
    }
  }

  private void countSecond() {
    limits.countSecond();
    log.logSuppressedCount();
  }

  private void acceptAll() {
    while (socket.isOpen()) {
      try {
        serve(socket.accept());
      } catch (IOException failure) {
        if (socket.isOpen()) {
          // Such as when the process has no file handles left.
          LOG.warn("A connection could not be accepted: {}", failure.getMessage());
          LockSupport.parkNanos(PAUSE_AFTER_FAILURE.toNanos());
        }
      }
    }
  }

  private void serve(SocketChannel channel) throws IOException {
    try {
      channel.setOption(StandardSocketOptions.TCP_NODELAY, ServerFlag.SOCKET_NO_DELAY);
      channel.setOption(StandardSocketOptions.SO_SNDBUF, ServerFlag.SOCKET_SEND_BUFFER_SIZE);
      channel.setOption(StandardSocketOptions.SO_RCVBUF, ServerFlag.SOCKET_RECEIVE_BUFFER_SIZE);
      ClientConnection connection = new ConnectionThreads(channel, process, log).connection();
      limits.add(connection);
      connection.readThread().start();
    } catch (IOException goneAlready) {
      channel.close();
    }
  }
}
