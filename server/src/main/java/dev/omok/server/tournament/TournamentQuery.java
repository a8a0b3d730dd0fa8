package dev.omok.server.tournament;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;

/**
 * The parameters of a route that answers with a tournament.
 *
 * @param recent whether a large tournament's earlier rounds are left out
 */
public record TournamentQuery(
    @PathParam("id") String id, @QueryParam("recent") @DefaultValue("false") boolean recent) {}
