package dev.omok.server.tournament;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class FollowingIT extends FollowingTest {}
