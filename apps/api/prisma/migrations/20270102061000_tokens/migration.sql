-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "token" TEXT;
