package dev.omok.server.play;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class SlowGamesIT extends SlowGamesTest {}
