package dev.omok.server.player;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class PlayersIT extends PlayersTest {}
