// What this browser keeps: the designer's key, a token for each room, and the last name typed.

const PREFIX = "tilekit ";
const unsaved = new Map();

// A browser may refuse storage. The page then remembers for as long as it is open.
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? unsaved.get(key);
  } catch {
    return unsaved.get(key);
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

export const recallRoom = (id) => recall(`room ${id}`) ?? {};

export const rememberRoom = (id, facts) => remember(`room ${id}`, { ...recallRoom(id), ...facts });
