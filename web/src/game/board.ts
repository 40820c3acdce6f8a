import type { Board, MarkerCard, Point, ShipCard } from "../api/types";

export const isHulk = (ship: ShipCard) => ship.status.endsWith("hulk");
export const isOnTable = (ship: ShipCard) => ship.status === "active" || isHulk(ship);
export const onTable = (board: Pick<Board, "ships">) => Object.values(board.ships).filter(isOnTable);
export const isAwaited = (ship: ShipCard) => ship.status === "undeployed" || ship.status === "reserve";
export const isShip = (piece: ShipCard | MarkerCard) => "hits" in piece;
export const pieceOf = (board: Board, id: string): ShipCard | MarkerCard | undefined =>
  board.ships[id] ?? board.ordnance[id];
export const locate = (board: Board, id: string): Point | undefined => pieceOf(board, id)?.at;
export const colour = (side: string) => `var(--side-${side})`;
