package dev.omok.server.tournament;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class OrganiserIT extends OrganiserTest {}
