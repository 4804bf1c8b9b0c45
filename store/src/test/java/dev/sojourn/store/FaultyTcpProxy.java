package dev.sojourn.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** A TCP proxy between one store and a scratch database, in which a test can inject failures. */
final class FaultyTcpProxy implements AutoCloseable {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private final ServerSocket serverSocket;
  private final int target;
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final AtomicInteger answersLost = new AtomicInteger();
  private final AtomicInteger requestsLost = new AtomicInteger();
  private volatile String marker = "";
  private volatile boolean losesRequest;
  private volatile Runnable onLostAnswer = () -> {};
  private volatile boolean cut;

  FaultyTcpProxy(int target) {
    this.target = target;
    try {
      serverSocket = new ServerSocket(0, 0, LOOPBACK);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    Thread.ofVirtual().start(this::accept);
  }

  int port() {
    return serverSocket.getLocalPort();
  }

  /** Drops every connection, and each new one until {@link #reconnect}. */
  void cut() {
    cut = true;
    sockets.forEach(FaultyTcpProxy::hangUp);
  }

  void reconnect() {
    cut = false;
  }

  /** The next transaction that sends this text commits, but the store never gets the answer. */
  void loseAnswerToCommitOf(String text) {
    loseAnswerToCommitOf(text, () -> {});
  }

  /** The action runs before the store can notice the loss. */
  void loseAnswerToCommitOf(String text, Runnable action) {
    onLostAnswer = action;
    losesRequest = false;
    marker = text;
  }

  /** Drops the request that follows the next one with this text. */
  void loseRequestAfter(String text) {
    losesRequest = true;
    marker = text;
  }

  int requestsLost() {
    return requestsLost.get();
  }

  int answersLost() {
    return answersLost.get();
  }

  @Override
  public void close() throws IOException {
    serverSocket.close();
    cut();
  }

  private void accept() {
    try {
      while (true) {
        Socket store = serverSocket.accept();
        Socket database = new Socket(LOOPBACK, target);
        sockets.addAll(List.of(store, database));
        AtomicBoolean marked = new AtomicBoolean();
        AtomicBoolean committing = new AtomicBoolean();
        pump(
            store,
            database,
            request -> {
              if (marked.get() && losesRequest) {
                requestsLost.incrementAndGet();
                return false;
              }
              if (!marker.isEmpty() && request.contains(marker)) {
                marker = "";
                marked.set(true);
              }
              committing.set(marked.get() && request.contains("COMMIT"));
              return true;
            });
        pump(
            database,
            store,
            answer -> {
              boolean lose = marked.get() && (committing.get() || answer.contains("COMMIT"));
              if (lose) {
                onLostAnswer.run();
                answersLost.incrementAndGet();
              }
              return !lose;
            });
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  private void pump(Socket from, Socket to, Predicate<String> passes) {
    Thread.ofVirtual()
        .start(() -> {
          try (from;
              to) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[1 << 16];
            int length;
            while (!cut
                && (length = from.getInputStream().read(buffer)) > 0
                && passes.test(new String(buffer, 0, length, StandardCharsets.ISO_8859_1))) {
              to.getOutputStream().write(buffer, 0, length);
            }
          } catch (IOException hungUp) {
            // Both ends are closed now.
          }
        });
  }

  private static void hangUp(Socket socket) {
    try {
      socket.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
