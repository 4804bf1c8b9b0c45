package dev.sojourn.bench.load;

import dev.sojourn.bench.load.Tally.Count;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;

/** Types {@code /rtp} every six seconds, and in between walks straight on over the land. */
final class Roamer implements Client.Role {
  static final int PERIOD_TICKS = 120;
  static final String LANDED = "Teleported to";

  /** The change of heading after each teleport, in degrees. No two headings are the same. */
  private static final float TURN = 137.5f;

  private final int turn;
  private final Swarm swarm;
  private float heading;
  private long askedAt;
  private long asksAt;
  private boolean awaitsView;

  /**
   * The client teleports at tick {@code turn} of each period, so that the clients' teleports are
   * spread out.
   */
  Roamer(int turn, Swarm swarm) {
    this.turn = turn;
    this.swarm = swarm;
    this.heading = turn * TURN;
    this.asksAt = nextTurn();
  }

  @Override
  public void act(Client client) {
    if (awaitsView && client.land().isWholeAround(client.position())) {
      client.tally().viewCame((System.nanoTime() - askedAt) / 1e6);
      awaitsView = false;
    }
    if (swarm.ticks() >= asksAt) {
      client.send(new ClientCommandChatPacket("rtp"));
      askedAt = System.nanoTime();
      asksAt = nextTurn();
      awaitsView = false;
      heading = (heading + TURN) % 360;
    }
    client.walk(heading);
  }

  @Override
  public void hear(Client client, String line) {
    if (line.contains(LANDED)) {
      client.tally().add(Count.TELEPORTS, 1);
      awaitsView = true;
    }
  }

  private long nextTurn() {
    return swarm.ticks() + 1 + Math.floorMod(turn - swarm.ticks() - 1, PERIOD_TICKS);
  }
}
