// The page of a room: its lobby until the game starts, and then the table.

import { fill } from "../common/dom.js";
import { Kit } from "../common/kit.js";
import { rememberRoom } from "../common/memory.js";
import { connect } from "../common/socket.js";
import { guardAgainstSecondTaps } from "../common/taps.js";
import { hello, moveOn, roomId, takeFromLink } from "./identity.js";
import { Lobby } from "./lobby.js";
import { Play } from "./play.js";

let kit;
let screen;

function show(room) {
  if (room.next_room && !room.table) return moveOn(room.next_room, { keepsHistory: false });
  if (room.next_room && screen && !screen.room.next_room) moveOn(room.next_room);
  const Screen = room.table ? Play : Lobby;
  if (!(screen instanceof Screen)) {
    screen = new Screen(kit, ask);
    fill(document.getElementById("page"), screen.node);
  }
  screen.show(room);
}

guardAgainstSecondTaps();
takeFromLink();
addEventListener("hashchange", () => takeFromLink() && location.reload());

const ask = connect(`/ws/room/${roomId}`, hello, {
  welcome: ({ token }) => rememberRoom(roomId, { token }),
  kit(message) {
    kit ??= new Kit(message);
    document.title = kit.name;
  },
  room: show,
});
