package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Bodies;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.stage.Followers;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Mob;
import dev.sojourn.core.stage.Mobs;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.testkit.contract.StageRig;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

record SimRig(SimPlatform sim) implements StageRig {
  SimRig(Threading threading, ChunkSource terrain) {
    this(
        new SimPlatform(
            threading,
            List.of(WorldSpec.generated(Environment.OVERWORLD, terrain)),
            new SimClock()));
  }

  @Override
  public Scheduler scheduler() {
    return sim.scheduler();
  }

  @Override
  public Events events() {
    return sim.events();
  }

  @Override
  public Worlds worlds() {
    return sim.worlds();
  }

  @Override
  public Players players() {
    return sim.players();
  }

  @Override
  public Menus menus() {
    return sim.menus();
  }

  @Override
  public Bodies bodies() {
    return sim.players();
  }

  @Override
  public Luggage luggage() {
    return sim.luggage();
  }

  @Override
  public Inventories inventories() {
    return sim.inventories();
  }

  @Override
  public Vitals vitals() {
    return sim.vitals();
  }

  @Override
  public Mobs mobs() {
    return sim.mobs();
  }

  @Override
  public Scenery scenery() {
    return sim.worlds();
  }

  @Override
  public Screens screens() {
    return sim.screens();
  }

  @Override
  public Followers followers() {
    return sim.followers();
  }

  @Override
  public List<String> sidebarOf(Player player) {
    return ((SimPlayer) player).audience().sidebar();
  }

  @Override
  public List<String> toastsOf(Player player) {
    return ((SimPlayer) player).audience().toasts();
  }

  @Override
  public Player join(String name) {
    return sim.connect(name, Optional.empty());
  }

  @Override
  public void quit(Player player) {
    ((SimPlayer) player).quit();
  }

  @Override
  public void click(Player player, int slot) {
    sim.menus().click((SimPlayer) player, slot);
  }

  @Override
  public void dismiss(Player player) {
    sim.menus().dismiss((SimPlayer) player);
  }

  @Override
  public void kill(Mob mob, Player killer) {
    ((SimMob) mob).killedBy((SimPlayer) killer);
  }

  @Override
  public void respawn(Player player) {
    ((SimPlayer) player).respawn();
  }

  @Override
  public void tick() {
    sim.tick();
  }

  @Override
  public void tickUntil(BooleanSupplier condition) {
    sim.tickUntil(condition);
  }
}
