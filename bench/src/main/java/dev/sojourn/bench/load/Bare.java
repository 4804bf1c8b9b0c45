package dev.sojourn.bench.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The baseline: {@link BareServer}, with an arena in place of each run and each site. */
final class Bare implements Host {
  private final ServerJvm jvm;
  private final AtomicInteger arenas = new AtomicInteger();

  Bare(Path options, Path folder) throws IOException {
    jvm =
        new ServerJvm(
            options,
            folder,
            List.of("-cp", System.getProperty("java.class.path"), BareServer.class.getName()));
  }

  @Override
  public ServerJvm jvm() {
    return jvm;
  }

  @Override
  public void enterDungeon(Party party) {
    String command = "arena " + arenas.getAndIncrement();
    party.members().forEach(member -> member.type(command, Roamer.LANDED));
  }

  @Override
  public void holdSite(Party party) {
    enterDungeon(party);
  }

  @Override
  public Census census() {
    return new Census(0, 0);
  }
}
