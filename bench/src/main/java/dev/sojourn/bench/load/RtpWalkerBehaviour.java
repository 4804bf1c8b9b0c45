package dev.sojourn.bench.load;

import dev.sojourn.bench.load.LoadCounters.Count;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;

/** Types {@code /rtp} every six seconds, and in between walks straight on over the land. */
final class RtpWalkerBehaviour implements LoadClient.Behaviour {
  static final int PERIOD_TICKS = 120;
  static final String LANDED = "Teleported to";

  /** The change of heading after each teleport, in degrees. No two headings are the same. */
  private static final float TURN = 137.5f;

  private final int tickOffset;
  private final LoadClientPool pool;
  private float heading;
  private long askedAt;
  private long asksAt;
  private boolean awaitsView;

  /**
   * The client teleports at tick {@code tickOffset} of each period, so that the clients' teleports
   * are spread out.
   */
  RtpWalkerBehaviour(int tickOffset, LoadClientPool pool) {
    this.tickOffset = tickOffset;
    this.pool = pool;
    this.heading = tickOffset * TURN;
    this.asksAt = nextTeleportTick();
  }

  @Override
  public void onTick(LoadClient client) {
    if (awaitsView && client.chunks().isWholeAround(client.position())) {
      client.counters().recordViewLoaded((System.nanoTime() - askedAt) / 1e6);
      awaitsView = false;
    }
    if (pool.ticks() >= asksAt) {
      client.send(new ClientCommandChatPacket("rtp"));
      askedAt = System.nanoTime();
      asksAt = nextTeleportTick();
      awaitsView = false;
      heading = (heading + TURN) % 360;
    }
    client.walk(heading);
  }

  @Override
  public void onChat(LoadClient client, String line) {
    if (line.contains(LANDED)) {
      client.counters().add(Count.TELEPORTS, 1);
      awaitsView = true;
    }
  }

  private long nextTeleportTick() {
    return pool.ticks() + 1 + Math.floorMod(tickOffset - pool.ticks() - 1, PERIOD_TICKS);
  }
}
