// The page of a room: its lobby until the game starts, and then the table.

import { fill } from "../common/dom.js";
import { Kit } from "../common/kit.js";
import { recallRoom, rememberRoom } from "../common/memory.js";
import { connect } from "../common/socket.js";
import { Lobby } from "./lobby.js";
import { Play } from "./play.js";

const id = location.pathname.split("/").at(-1);
let token = recallRoom(id).token;
let kit;
let link;
let screen;

function show(room) {
  const Screen = room.table ? Play : Lobby;
  if (!(screen instanceof Screen)) {
    screen = new Screen(kit, ask, link);
    fill(document.getElementById("page"), screen.node);
  }
  screen.show(room);
  const stage = !room.table
    ? "not started"
    : room.table.result
      ? "finished"
      : `move ${room.table.move + 1}`;
  rememberRoom(id, { game: kit.name, names: room.seats.map((seat) => seat.name), stage });
}

const ask = connect(`/ws/room/${id}`, () => ({ token }), {
  welcome(message) {
    token = message.token;
    link = {
      url: `${message.share ?? location.origin}/room/${id}`,
      reachable: Boolean(message.share),
    };
    rememberRoom(id, { token });
  },
  kit(message) {
    kit ??= new Kit(message);
    document.title = kit.name;
  },
  room: show,
  "turned away": () => rememberRoom(id, { game: null }),
});
