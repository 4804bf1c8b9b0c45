package dev.sojourn.bench.load;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Connects clients and starts their activities, with the commands that a player would type. */
final class Muster {
  /** Everyone arrives at one spawn, so only a few parties are set up at once. */
  private static final int PARTIES_AT_ONCE = 6;

  /**
   * Coprime to the teleport period and near its golden section, which spreads any number of clients
   * evenly.
   */
  private static final int STAGGER_TICKS = 73;

  private final Host host;
  private final Swarm swarm;
  private Mix present = new Mix(0);

  Muster(Host host, Swarm swarm) {
    this.host = host;
    this.swarm = swarm;
  }

  /**
   * Adds clients up to this mix, and returns once all are playing.
   *
   * @throws Stuck if one of them cannot be set up
   */
  void growTo(Mix wanted) {
    List<Runnable> work = new ArrayList<>();
    for (int site = present.sites(); site < wanted.sites(); site++) {
      work.add(() -> fight(host::holdSite));
    }
    for (int run = present.runs(); run < wanted.runs(); run++) {
      work.add(() -> fight(host::enterDungeon));
    }
    IntStream.range(present.roamers(), wanted.roamers()).forEach(n -> work.add(() -> roam(n)));
    ExecutorService ushers = Executors.newFixedThreadPool(PARTIES_AT_ONCE);
    try {
      work.stream()
          .map(task -> CompletableFuture.runAsync(task, ushers))
          .toList()
          .forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      throw e.getCause() instanceof Stuck stuck ? stuck : e;
    } finally {
      ushers.shutdownNow();
    }
    present = wanted;
  }

  private void fight(Consumer<Party> send) {
    List<Client> members = IntStream.range(0, Mix.PARTY).mapToObj(_ -> swarm.connect()).toList();
    members.forEach(Client::awaitSpawn);
    send.accept(new Party(members));
    members.forEach(member -> member.play(new Fighter()));
  }

  private void roam(int number) {
    Client client = swarm.connect();
    client.awaitSpawn();
    client.play(new Roamer(number * STAGGER_TICKS, swarm));
  }
}
