import type { Board, Point, ShipCard } from "../api/types";

export const isHulk = (ship: ShipCard) => ship.status.endsWith("hulk");
export const isOnTable = (ship: ShipCard) => ship.status === "active" || isHulk(ship);
export const onTable = (board: Board) => Object.values(board.ships).filter(isOnTable);
export const locate = (board: Board, id: string): Point | undefined => (board.ships[id] ?? board.ordnance[id])?.at;
export const colour = (side: string) => `var(--side-${side})`;
