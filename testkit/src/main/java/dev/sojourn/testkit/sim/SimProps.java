package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/** The simulation's displays. It records the ones that are showing. */
public final class SimProps implements Props {
  /** One display: {@code what} is a label's key, or a block's or an entity's id. */
  public record Prop(Location at, String what) {}

  private final SimScheduler scheduler;
  private final Map<Object, Prop> standing = new LinkedHashMap<>();

  SimProps(SimScheduler scheduler) {
    this.scheduler = scheduler;
  }

  @Override
  public Handle label(Location at, Message text) {
    return show(new Prop(at, text.key()));
  }

  @Override
  public Handle block(Location at, BlockState state, double width, double height, double depth) {
    return show(new Prop(at, state.id()));
  }

  @Override
  public Handle swell(String world, BlockPos block, BlockState state, int ticks) {
    return show(new Prop(Location.standingIn(world, block), state.id()));
  }

  @Override
  public Handle figure(Location at, CompoundBinaryTag data) {
    return show(new Prop(at, data.getString("id")));
  }

  @Override
  public void particles(Player viewer, String particle, Location at, int count, double spread) {
    scheduler.requireSoleOwner("Props.particles");
    ((SimPlayer) viewer).audience().show(particle);
  }

  @Override
  public void pointCompass(Player viewer, BlockPos target) {
    scheduler.requireSoleOwner("Props.pointCompass");
    ((SimPlayer) viewer).audience().pointCompass(target);
  }

  public List<Prop> all() {
    return List.copyOf(standing.values());
  }

  private Handle show(Prop prop) {
    scheduler.requireSoleOwner("Props");
    Object token = new Object();
    standing.put(token, prop);
    return () -> standing.remove(token);
  }
}
