package dev.omok.server.contract;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class OtherOriginsIT extends OtherOriginsTest {}
