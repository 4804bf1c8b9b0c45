package dev.sojourn.engine.boot;

import dev.sojourn.common.player.CoinService;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.engine.wiring.DefaultGateway;
import dev.sojourn.gameplay.reward.RewardCommandRunner;
import dev.sojourn.platform.PlayerStateStore;
import dev.sojourn.platform.host.Platform;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * What a host supplies to the engine.
 *
 * @param platform the platform, with its worlds already open
 * @param playerStateStore what is saved of a player besides their records
 * @param coins creates the economy for the given accounts
 * @param console given Sojourn's own console, returns the one that runs a reward's commands
 * @param reread reads the owner's files again, off the tick
 */
public record HostBindings(
    Platform platform,
    ServerFolder folder,
    MessageRenderer messages,
    RecordRepository recordRepository,
    PlayerStateStore playerStateStore,
    Function<PlayerDataService, CoinService> coins,
    UnaryOperator<RewardCommandRunner> console,
    List<DefaultGateway> defaultGateways,
    Supplier<ReloadedConfig> reread) {}
