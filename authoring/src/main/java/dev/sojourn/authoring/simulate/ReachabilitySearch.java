package dev.sojourn.authoring.simulate;

import dev.sojourn.formats.block.BlockPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where a player can get to from where they are now, and whether they could then come back. */
final class ReachabilitySearch {
  /**
   * How a goal is reached.
   *
   * @param returnable whether there is a way back from there
   * @param rank lower for what is nearer
   */
  record Route(WalkerPosition end, boolean returnable, int rank) {}

  private static final class Node {
    final WalkerPosition position;
    final List<Node> sources = new ArrayList<>(BlockLane.SIDES.size());
    @Nullable List<Node> moves;

    /** The numbers of the last searches that came here, and that found a way back. */
    int reachedIn;

    int returnableIn;
    int rank;

    Node(WalkerPosition position) {
      this.position = position;
    }
  }

  private final LayoutCollisionMap map;
  private final IronDoorTracker doors;
  private final WalkMoveFinder moves;
  private final Long2ObjectMap<List<Node>> byColumn = new Long2ObjectOpenHashMap<>();
  private final IdentityHashMap<WalkGoal, Optional<Route>> routes = new IdentityHashMap<>();
  private WalkerPosition position;
  private List<Node> reached = List.of();
  private int search;

  ReachabilitySearch(LayoutCollisionMap map, BlockPos start) {
    this.map = map;
    this.doors = new IronDoorTracker(map);
    this.moves = new WalkMoveFinder(map, doors);
    this.position = WalkerPosition.in(start);
    recompute();
  }

  boolean hasFooting() {
    return moves.canStand(position);
  }

  /** The nearest way to a goal, and one with a way back if there is any. */
  Optional<Route> to(WalkGoal goal) {
    return routes.computeIfAbsent(goal, this::find);
  }

  void follow(Route route) {
    position = route.end();
    if (!route.returnable()) {
      recompute();
    }
  }

  /** Puts the player elsewhere, as a teleport does. */
  void teleportTo(BlockPos feet) {
    position = WalkerPosition.in(feet);
    recompute();
  }

  /** Takes blocks away, as a gate does. */
  void open(List<BlockPos> blocks) {
    blocks.forEach(map::clear);
    blocks.forEach(this::forgetAround);
    recompute();
  }

  /** How many positions would still be reachable from a route's end. */
  int reachableCountAfter(Route route) {
    Set<Node> seen = new HashSet<>(Set.of(node(route.end())));
    Queue<Node> edge = new ArrayDeque<>(seen);
    while (!edge.isEmpty()) {
      movesOf(edge.remove()).stream().filter(seen::add).forEach(edge::add);
    }
    return seen.size();
  }

  private void recompute() {
    Set<BlockPos> openDoors;
    do {
      openDoors = doors.heldOpen();
      openDoors.forEach(this::forgetAround);
      searchForward();
    } while (doors.heldOpen().size() > openDoors.size());
    Queue<Node> edge = new ArrayDeque<>(List.of(reached.getFirst()));
    reached.getFirst().returnableIn = search;
    while (!edge.isEmpty()) {
      for (Node source : edge.remove().sources) {
        if (source.returnableIn != search) {
          source.returnableIn = search;
          edge.add(source);
        }
      }
    }
    routes.clear();
  }

  private void searchForward() {
    search++;
    reached = new ArrayList<>();
    visit(node(position));
    for (int next = 0; next < reached.size(); next++) {
      Node from = reached.get(next);
      for (Node to : movesOf(from)) {
        visit(to);
        to.sources.add(from);
      }
    }
  }

  private void visit(Node node) {
    if (node.reachedIn != search) {
      node.reachedIn = search;
      node.rank = reached.size();
      node.sources.clear();
      reached.add(node);
    }
  }

  private List<Node> movesOf(Node node) {
    if (node.moves == null) {
      node.moves = new ArrayList<>(BlockLane.SIDES.size());
      for (WalkerPosition end : moves.from(node.position)) {
        node.moves.add(node(end));
      }
    }
    return node.moves;
  }

  private Optional<Route> find(WalkGoal goal) {
    List<Node> near =
        around(goal.centre(), (int) goal.radius()).stream()
            .filter(node -> node.reachedIn == search)
            .filter(node -> node.position.distanceTo(goal.centre()) <= goal.radius())
            .toList();
    if (near.isEmpty()) {
      return Optional.empty();
    }
    Predicate<WalkerPosition> test = goal.test().get();
    return near.stream()
        .filter(node -> test.test(node.position))
        .map(node -> new Route(node.position, node.returnableIn == search, node.rank))
        .min(
            Comparator.comparing((Route route) -> !route.returnable())
                .thenComparingInt(Route::rank));
  }

  private void forgetAround(BlockPos pos) {
    around(pos, WalkMoveFinder.WIDEST_GAP + 1).forEach(node -> node.moves = null);
  }

  private List<Node> around(BlockPos centre, int blocks) {
    List<Node> nodes = new ArrayList<>();
    for (int x = centre.x() - blocks; x <= centre.x() + blocks; x++) {
      for (int z = centre.z() - blocks; z <= centre.z() + blocks; z++) {
        nodes.addAll(byColumn.getOrDefault(column(x, z), List.of()));
      }
    }
    return nodes;
  }

  private Node node(WalkerPosition position) {
    List<Node> column =
        byColumn.computeIfAbsent(column(position.x(), position.z()), unused -> new ArrayList<>(1));
    for (Node known : column) {
      if (known.position.height() == position.height()) {
        return known;
      }
    }
    column.add(new Node(position));
    return column.getLast();
  }

  private static long column(int x, int z) {
    return (long) x << Integer.SIZE | Integer.toUnsignedLong(z);
  }
}
